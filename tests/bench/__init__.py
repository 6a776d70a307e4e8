"""Benchmarks, each beside its baseline. `python -m tests.bench` prints the table of targets."""
