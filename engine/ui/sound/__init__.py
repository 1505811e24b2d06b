"""Quiet sounds, made as they are first wanted."""
