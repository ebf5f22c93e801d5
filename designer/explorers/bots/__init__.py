"""Players for playtests. Each sees the game, and never the dealer or a rival's draft."""
