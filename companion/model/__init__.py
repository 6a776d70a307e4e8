"""What a table takes in and gives out, as plain data."""
