"""Rivals of Discovery in spreadsheets."""
