"""The sentences that explain the public view."""
