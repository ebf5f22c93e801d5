"""What the pages show of Rivals of Discovery."""
