"""Reading, checking and writing any kind of file, for any game."""
