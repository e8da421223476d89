"""Small, fast surface-defect detectors for Ultralytics.

Every Python process imports this module at start-up (see `autoload`), so it imports nothing.
"""

__version__ = "0.2.0"
