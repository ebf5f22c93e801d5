"""Making tiles and cards with CP-SAT, and keeping those that playtests find even."""
