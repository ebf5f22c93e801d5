"""What pages are built from. Users' text goes through these, and never becomes markup."""
