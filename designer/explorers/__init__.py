"""Explorers, the flip-and-write game."""
