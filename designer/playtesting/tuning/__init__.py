"""Searching the rules' numbers for a variant that meets some goals."""
