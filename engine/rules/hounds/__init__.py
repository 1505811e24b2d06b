"""Jackals & Hounds, a story game by adgboss."""
