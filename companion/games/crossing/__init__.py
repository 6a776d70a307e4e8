"""Crossing the Woods."""
