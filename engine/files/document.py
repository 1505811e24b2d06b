"""A YAML file checked against a form, which gathers every problem with its line."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice, takewhile
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.files.problems import MOST_PROBLEMS, TOO_MANY, BadFile, Problem
from engine.files.reader import Items, read_yaml
from engine.rules.forms import Flaw, Form, Keys, Place, closest, fold, unknown

F = TypeVar("F", bound=Form)

_HOLES = ("missing", "missing_choice", "too_short")
_LAYOUTS = {
    "size": "[width, depth]",
    "rect": "[x, y, width, depth]",
    "circle": "[x, y, radius]",
    "outline": "[[x, y], [x, y], [x, y], ...]",
    "line": "[[x, y], [x, y], ...]",
    "at": "[x, y]",
    "range": "[short, long]",
}
_CAUSES = {
    "int_parsing": "must be a whole number, not '{input}'",
    "int_type": "must be a whole number",
    "float_parsing": "must be a number, not '{input}'",
    "float_type": "must be a number",
    "bool_parsing": "must be true or false, not '{input}'",
    "string_type": "must be one piece of text",
    "list_type": "must be a list: [a, b], or lines that each start with '- '",
    "model_type": "must be keys and values, such as {{key: value}}",
    "dict_type": "must be keys and values, such as {{key: value}}",
    "greater_than_equal": "must be {ge:g} or more, not {input}",
    "less_than_equal": "must be {le:g} or less, not {input}",
    "too_long": "may have {max_length:,} entries at most",
    "too_short": "needs {min_length} or more in its list",
    "string_too_long": "may be {max_length} characters at most",
    "value_error": "is wrong: {error}",
}


class Document:
    def __init__(self, path: Path, data: bytes | None = None) -> None:
        """`data` stands in for what the file holds."""
        self.path = path
        self.root, self.problems = read_yaml(path, data)
        self._unread: set[str | int] = set()
        self._gaps: set[Problem] = set()

    @property
    def kind(self) -> str | None:
        kind = self.root.get("kind")
        return fold(kind) if isinstance(kind, str) else None

    @property
    def has_unread(self) -> bool:
        """Whether `read` left something out."""
        return bool(self._unread)

    def expect(self, *kinds: str) -> str:
        if (kind := self.kind) in kinds:
            self.root["kind"] = kind
            return kind
        if self.kind is None:
            self._add(("kind",), f"'kind' is missing; add 'kind: {kinds[0]}' or whichever this is")
        elif closest(self.kind, kinds):
            self._add(("kind",), unknown("kind", self.kind, kinds))
        else:
            self._add(("kind",), f"the kind is '{self.kind}', but this needs {' or '.join(kinds)}")
        raise BadFile(self.problems)

    def read(self, form: type[F]) -> F:
        """What is sound in the file. Bad values are noted and left out, so that later checks can run too."""
        first = True
        while True:
            try:
                return form.model_validate(self.root)
            except ValidationError as failure:
                errors = failure.errors(include_url=False)
            errors, more = errors[:MOST_PROBLEMS], errors[MOST_PROBLEMS:]
            guessed = {(*error["loc"][:-1], self._guess(error)) for error in errors}
            for error in errors:
                # Later passes see the holes that earlier ones made, which are not the file's fault.
                hole = error["type"] in _HOLES and (not first or error["loc"] in guessed)
                if not hole:
                    self._add(error["loc"], self._cause(error))
            if more:
                self._add(more[0]["loc"], TOO_MANY)
            if more or not self._mend([error for error in errors if error["loc"] not in guessed]):
                raise BadFile(self.problems)
            first = False

    def flag(self, flaws: Iterable[Flaw]) -> None:
        true = (flaw for flaw in flaws if self._unread.isdisjoint(flaw.rests_on))
        for number, flaw in enumerate(islice(true, MOST_PROBLEMS + 1)):
            self._add(flaw.place, flaw.cause if number < MOST_PROBLEMS else TOO_MANY)

    @contextmanager
    def gap(self) -> Iterator[list[Problem]]:
        """For finding something that could be chosen again in the window. The list then has what was wrong."""
        before, found = len(self.problems), list[Problem]()
        yield found
        found += self.problems[before:]
        self._gaps.update(found)

    def finish(self, mending: bool = False) -> None:
        """`mending` lets gaps pass."""
        if {*self.problems} - (self._gaps if mending else set()):
            raise BadFile(self.problems)

    def _add(self, place: Place, cause: str) -> None:
        trail = self._trail(place)
        self.problems.append(Problem(self.path, trail[-1][0].lines[trail[-1][1]] if trail else 1, cause))

    def _trail(self, place: Place) -> list[tuple[Any, Any]]:
        """Each container on the way to a place, with its key, as far as the file has them."""
        trail: list[tuple[Any, Any]] = []
        node: Any = self.root
        for key in place:
            in_list = isinstance(node, Items) and isinstance(key, int) and key < len(node)
            if not in_list and not (isinstance(node, Keys) and key in node):
                break
            trail.append((node, key))
            node = node[key]
        return trail

    def _guess(self, error: ErrorDetails) -> str | None:
        if error["type"] != "extra_forbidden":
            return None
        keys, key = self._trail(error["loc"])[-1]
        return closest(key, keys.expected)

    def _cause(self, error: ErrorDetails) -> str:
        place, kind = error["loc"], error["type"]
        name = next((key for key in reversed(place) if isinstance(key, str)), "the file")
        if kind == "extra_forbidden":
            return self._unknown_key(place, name)
        if kind == "missing" and isinstance(place[-1], str):
            return f"'{name}' is missing"
        if name in _LAYOUTS and (
            kind in ("missing", "tuple_type") or (kind == "too_long" and name not in ("outline", "line"))
        ):
            return f"write '{name}' as {_LAYOUTS[name]}"
        if isinstance(error["input"], str):
            if kind in ("model_type", "dict_type") and (glued := re.search(r"\w+:\S+", error["input"])):
                return f"put a space after the colon in '{glued[0]}'"
            kind = {"too_long": "string_too_long"}.get(kind, kind)
        text = _CAUSES.get(kind, "is wrong: {message}")
        return f"'{name}' " + text.format(input=error["input"], message=error["msg"], **error.get("ctx", {}))

    def _unknown_key(self, place: Place, name: str) -> str:
        *outer, keys = (node for node, _ in self._trail(place) if isinstance(node, Keys))
        misspelt, above = closest(name, keys.expected), list(takewhile(lambda key: key != name, keys))
        known = [key for key in above if key in keys.expected]
        if not misspelt and known and keys[known[-1]] is None:
            return f"unknown key '{name}'; if it belongs under '{known[-1]}', indent it"
        if not misspelt and len(homes := keys.form.homes_of(name)) == 1:
            return f"'{name}' belongs under '{homes[0]}'"
        if outer and name in outer[-1].expected:
            return f"'{name}' belongs one level further out"
        if not misspelt and keys[name] is None and above and keys.lines[above[-1]] == keys.lines[name]:
            return f"unknown key '{name}'; if it is part of '{above[-1]}', put quotes round text that has a comma"
        return unknown("key", name, keys.expected)

    def _mend(self, errors: list[ErrorDetails]) -> bool:
        """Takes each bad value out of the tree, or moves it to the key that was probably meant."""
        bad = {}
        for error in errors:
            if trail := self._trail(error["loc"]):
                node, key = trail[-1]
                bad[id(node), key] = node, trail[0][1], self._guess(error)
        # Last first, so that taking an item from a list does not move the others.
        for (_, key), (node, top, guess) in sorted(bad.items(), key=lambda item: item[0], reverse=True):
            value, line = node.pop(key), node.lines.pop(key)
            if guess and guess not in node:
                node[guess], node.lines[guess] = value, line
            else:
                self._unread.add(top)
        return bool(bad)
