"""Making a whole box with CP-SAT, and evening it out by playtests."""
