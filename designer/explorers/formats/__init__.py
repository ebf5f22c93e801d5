"""Explorers in other programs' files: spreadsheets, text and Tiled."""
