"""Jern Table: a battle map for the Jernwerks mecha game."""

import os

# pygame greets on standard output when imported, which would spoil --json.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
# Both cost start-up time for nothing: we use no pydantic plugins, and our arrays are too small to share out.
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
