"""Our own drawings of Rivals of Discovery, and the printout and report made from them."""
