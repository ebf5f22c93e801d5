"""What the pages show of Explorers."""
