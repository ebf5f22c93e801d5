"""Drawing, filling and mending one map, as a thing that is played."""
