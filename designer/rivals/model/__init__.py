"""The files of Rivals of Discovery, as frozen models."""
