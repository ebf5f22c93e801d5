"""Our own drawings of Explorers, and the printouts and report made from them."""
