"""Players for playtests. None looks at a face-down card or a rival's hand."""
