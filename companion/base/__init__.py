"""What every other package may use: errors, translation, text, time and child processes."""
