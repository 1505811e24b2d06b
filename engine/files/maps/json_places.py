"""Finds the line of a value in JSON, which its decoders forget. Only for naming a mistake."""

import re
from collections.abc import Iterator

from engine.battle.encoding import in_utf8

_TOKEN = re.compile(rb'"([^"\\]*+(?:\\.[^"\\]*+)*+)"(\s*+:)?|[][{},]', re.DOTALL)


def places_in(data: bytes) -> Iterator[tuple[str, int]]:
    """Each key, and each list or object in a list, as in `portals[0].bounds`, with its line."""
    text, line, counted = in_utf8(data), 1, 0
    trail: list[str | int] = []
    for token in _TOKEN.finditer(text):
        mark, in_list = text[token.start()], bool(trail) and isinstance(trail[-1], int)
        if is_key := bool(token[2] and trail):
            trail[-1] = token[1].decode(errors="replace").strip().lower()
        if is_key or (in_list and mark in b"[{"):
            line, counted = line + text.count(b"\n", counted, token.start()), token.start()
            steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in trail)
            yield "".join(steps).removeprefix("."), line
        if mark in b"[{":
            trail.append(0 if mark == ord("[") else "")
        elif mark in b"]}":
            del trail[-1:]
        elif mark == ord(",") and in_list:
            trail[-1] = int(trail[-1]) + 1
