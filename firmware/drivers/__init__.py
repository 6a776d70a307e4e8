"""The real drivers. The demo, the tests and the Pi all run these."""
