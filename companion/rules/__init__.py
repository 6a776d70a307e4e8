"""Both games as pure functions: immutable, with no clock and no chance."""
