"""The files of Explorers, as frozen models."""
