"""Das Rotkäppchen-Duell."""
