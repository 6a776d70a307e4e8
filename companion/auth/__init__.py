"""The grown-ups' PIN: how it is kept, guessed at, and remembered for a while."""
