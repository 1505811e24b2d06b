"""Jern's files."""
