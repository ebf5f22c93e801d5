"""The borders, title bands and backs that a skin's frame stands for."""
