"""Starts Jern Table, and fetches its libraries first if this Python lacks them."""

import sys

from engine import bootstrap
from engine.cli.main import main

if __name__ == "__main__":
    sys.exit(main() if bootstrap.libraries_present() else bootstrap.run("jern", *sys.argv[1:]))
