"""The Crossing's own pages."""
