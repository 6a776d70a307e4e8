"""Games, stickers and settings in SQLite."""
