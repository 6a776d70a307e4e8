"""The teacher's service as a process, and its ways to the Pi tables."""
