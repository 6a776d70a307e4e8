"""The routes that belong to one game."""
