"""Benchmarks of the running site, over loopback, on Linux. docs/speed.md has the results."""
