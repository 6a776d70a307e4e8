"""Teaches the table which sticker is on which piece, while a page has borrowed the stump."""
