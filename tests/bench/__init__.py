"""Benchmarks, each beside its baseline. Run one with `python -m tests.bench.NAME`."""
