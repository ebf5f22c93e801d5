"""What playtests of Explorers measure. docs/balance.md explains each."""
