"""Personas and the deck, from their files."""
