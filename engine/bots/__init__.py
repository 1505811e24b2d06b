"""Bots choose commands, as a player does."""
