"""The Jern game."""
