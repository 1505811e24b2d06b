"""YAML as a tree of text with line numbers.

It is built from PyYAML's events, not its loaders, which would let a duplicate key win silently, read a unit
named No as false and 010 as 8, and expand aliases without bound.
"""

import os
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from engine.battle.encoding import in_utf8, line_at
from engine.files.problems import MOST_PROBLEMS, TOO_MANY, BadFile, Problem
from engine.rules.forms import Keys, fold

LARGEST_FILE = 2 * 2**20
DEEPEST = 20
MOST_VALUES = 200_000
LONGEST_VALUE = 10_000
_TOO_DEEP = f"values may nest {DEEPEST} deep at most"
_SPELLINGS = {
    "manoeuvres": "maneuvers",
    "manoeuvers": "maneuvers",
    "pen_defence": "pen_defense",
    "colour": "color",
    "defenses": "defences",
    "track_jackals": "track",
    "track_hounds": "track",
    **{f"summon_({what})": f"summon_{what}" for what in ("fire", "air", "water", "earth", "beast", "shadow")},
}
_SLIPS = {
    "\t": "YAML is indented with spaces, and this line has a tab",
    "\u00a0": "this line has a non-breaking space; type an ordinary one in its place",
    "```": "take out the ``` lines, which are not part of the YAML",
    r'"[A-Za-z]:\\': "a backslash in double quotes starts an escape; use / in a path, or no quotes",
    r"^ *-[A-Za-z]": "put a space after the dash",
    r"^[ -]*\w+:[^\s:]": "put a space after the colon",
    r"^[ -]*\w+: [^'\"{\[#]*: ": "put quotes round text that has a colon in it",
}


class Items(list[Any]):
    """A list as read from a file, with each item's line."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[int] = []


@lru_cache(maxsize=1024)
def key_of(written: str) -> str:
    key = fold(written).replace(" ", "_")
    return _SPELLINGS.get(key, key)


def read_yaml(path: Path, data: bytes | None = None) -> tuple[Keys, list[Problem]]:
    """The file's top-level mapping, and its duplicate keys. Raises BadFile if there is no reading it."""
    try:
        if data is None:
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        # Notepad adds .txt, and Windows hides it.
        hint = f"; there is a {path.name}.txt, so take .txt off its name" * os.path.lexists(f"{path}.txt")
        raise BadFile([Problem(path, 1, (error.strerror or "cannot be read") + hint)]) from error
    if len(data) > LARGEST_FILE:
        raise BadFile([Problem(path, 1, f"a file may be {LARGEST_FILE // 2**20} MB at most")])
    builder = _Builder(path, data)
    try:
        return builder.document(), builder.problems
    except yaml.reader.ReaderError as error:
        cause = "this line is not plain UTF-8 text; save the file as UTF-8"
        raise BadFile([Problem(path, line_at(data, error.position), cause)]) from error
    except yaml.MarkedYAMLError as error:
        raise BadFile([*builder.problems, _syntax_problem(path, data, error)]) from error


def _syntax_problem(path: Path, data: bytes, error: yaml.MarkedYAMLError) -> Problem:
    line = error.problem_mark.line if error.problem_mark else 0
    # libyaml looks ahead, so it can reach a limit of its own before ours.
    if "nesting depth" in (error.problem or ""):
        return Problem(path, line + 1, _TOO_DEEP)
    if slip := _slip(path, data, line):
        return slip
    cause = f"this is not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        cause += f", {error.context} that starts on line {error.context_mark.line + 1}"
    if "block" in (error.context or "") or "mapping values" in (error.problem or ""):
        cause = f"check this line's indentation against the lines above ({error.problem})"
    return Problem(path, line + 1, cause)


def _slip(path: Path, data: bytes, line: int) -> Problem | None:
    """Names a common slip on or just above a line that would not parse."""
    for number, text in islice(enumerate(in_utf8(data).splitlines(), 1), max(0, line - 1), line + 1):
        for mark, cause in _SLIPS.items():
            if re.search(mark.encode(), text):
                return Problem(path, number, cause)
    return None


class _Builder:
    def __init__(self, path: Path, data: bytes) -> None:
        self.path = path
        self.data = data
        self.events: Iterator[Any] = yaml.parse(data, yaml.CBaseLoader)
        self.problems: list[Problem] = []
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = 0

    def document(self) -> Keys:
        root = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, 0)) is not None:
                if root is not None:
                    raise self._fatal(event, "a file holds one thing; put what follows in a file of its own")
                if isinstance(value, str) and (slip := _slip(self.path, self.data, _line(event) - 1)):
                    raise BadFile([slip])
                if not isinstance(value, Keys):
                    raise self._fatal(event, "expected keys and values, such as 'name: Warden'")
                root = value
        if root is None:
            raise BadFile([Problem(self.path, 1, "the file is empty")])
        return root

    def _fatal(self, event: Any, cause: str) -> BadFile:
        return BadFile([*self.problems, Problem(self.path, _line(event), cause)])

    def _value(self, event: Any, depth: int) -> Any:
        before, value = self.count, None
        self.count += 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._fatal(event, f"nothing above is marked &{event.anchor}")
            value, size = self.anchors[event.anchor]
            self.count += size
        if self.count > MOST_VALUES:
            raise self._fatal(event, f"a file may hold {MOST_VALUES:,} values at most, aliases included")
        if depth > DEEPEST:
            raise self._fatal(event, _TOO_DEEP)
        if isinstance(event, yaml.ScalarEvent):
            if len(text := event.value.strip()) > LONGEST_VALUE:
                raise self._fatal(event, f"a value may be {LONGEST_VALUE:,} characters at most")
            text = "-" + text[1:] if text[:1] in "−–" and text[1:2].isdecimal() else text
            value = None if not text or (not event.style and text in ("~", "null")) else text
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._items(depth + 1)
        elif isinstance(event, yaml.MappingStartEvent):
            value = self._keys(depth + 1)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors[event.anchor] = value, self.count - before
        return value

    def _items(self, depth: int) -> Items:
        items = Items()
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            if (value := self._value(event, depth)) is not None:
                items.append(value)
                items.lines.append(_line(event))
        return items

    def _keys(self, depth: int) -> Keys:
        keys = Keys()
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            written = self._value(event, depth)
            if not isinstance(written, str):
                raise self._fatal(event, "a key must be a word")
            key = key_of(written)
            value = self._value(next(self.events), depth)
            if len(self.problems) >= MOST_PROBLEMS:
                raise self._fatal(event, TOO_MANY)
            if key in keys.lines:
                cause = f"'{key}' is given twice; it is also on line {keys.lines[key]}"
                self.problems.append(Problem(self.path, _line(event), cause))
            elif value is None and ":" in key:
                cause = f"put a space after the colon in '{written}'"
                self.problems.append(Problem(self.path, _line(event), cause))
            else:
                keys.lines[key] = _line(event)
                keys[key] = value
        return keys


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
