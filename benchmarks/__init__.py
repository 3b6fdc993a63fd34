"""Speed and memory, each job beside a peer in the same process. Run `python -m benchmarks`."""
