"""The pages, for any game. What differs between games comes from their `ui` modules."""
