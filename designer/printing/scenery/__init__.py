"""Illustrated ground for any game: motifs, their tones, coasts, borders and views."""
