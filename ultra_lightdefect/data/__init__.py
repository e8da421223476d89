"""Data sets: reading, importing and generating them. No torch."""
