"""Inventing elements: composing mechanics, naming them, and proving them by play."""
