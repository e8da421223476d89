"""Inspecting a continuous web: reading its rows, locating its defects, and grading it. Imports no torch."""
