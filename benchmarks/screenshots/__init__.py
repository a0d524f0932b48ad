"""Draws screenshots of boards in many looks, and measures how well they are read."""
