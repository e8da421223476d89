"""Accuracy, error rates and latency. Uses detectors only through `runtime`, and imports no torch."""
