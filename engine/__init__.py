"""Jern Table: a battle map for the Jernwerks mecha game."""

import os

# pygame greets on standard output when imported, which would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
