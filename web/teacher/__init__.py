"""The pages of the teacher's service."""
