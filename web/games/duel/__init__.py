"""The Duel's own pages."""
