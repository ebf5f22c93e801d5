"""The rules of play, compiled. One engine serves bots, the referee and people."""
