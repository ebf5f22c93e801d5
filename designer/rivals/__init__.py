"""Rivals of Discovery, the roll-and-move game."""
