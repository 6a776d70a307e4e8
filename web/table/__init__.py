"""A family's pages, and the table's HTTP API."""
