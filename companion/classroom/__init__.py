"""One teacher, a class and its tables."""
