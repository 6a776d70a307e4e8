"""Turns touches and buttons into moves, and moves into the public view."""
