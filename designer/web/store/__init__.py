"""Projects on disk: their work, its history, and their jobs. Nothing here knows of pages."""
