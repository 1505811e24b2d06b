"""Paints the table and its units on any pygame Surface, with no window."""
