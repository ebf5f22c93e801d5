"""What playtests of Rivals measure."""
