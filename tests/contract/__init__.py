"""What every game in the list must do. Nothing here may name a game."""
