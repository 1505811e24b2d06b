"""Text for people, or one JSON object for scripts."""

import json
import re
import sys
from argparse import Namespace
from collections.abc import Mapping


def report(options: Namespace, data: Mapping[str, object], text: str) -> None:
    print(json.dumps(data) if options.json else _inert(text))


def warn(text: str) -> None:
    print(_inert(text), file=sys.stderr)


def complain(options: Namespace, complaint: Exception) -> None:
    warn(str(complaint))
    if getattr(options, "json", False):
        print(json.dumps({"ok": False, "problems": str(complaint).splitlines()}))


def _inert(text: str) -> str:
    """Text from another player's file must not drive the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", text)
