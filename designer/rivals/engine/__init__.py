"""The rules of play, compiled. One engine serves the bots and the referee."""
