"""Odd input for the parsers and the routes. WOODLIGHT_TRIALS multiplies the number of tries."""
