"""The owl: hints, looking back and endless forests, all from what the players can see."""
