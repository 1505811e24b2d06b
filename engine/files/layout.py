"""Gives rewritten YAML back what ruamel loses: the spacing of untouched lines, and the comments that it drops.

It drops those inside brackets, and those that follow a value that is taken out.
"""

import difflib
import re
from collections import Counter

import yaml


def laid_out_like(old: str, new: str) -> str:
    merged = _merged(old, new, True)
    try:
        same = yaml.load(merged, yaml.CBaseLoader) == yaml.load(new, yaml.CBaseLoader)
    except yaml.YAMLError:
        same = False
    return merged if same else _merged(old, new, False)


def _comments(text: str) -> dict[int, str]:
    """By line. A # inside a value starts none."""
    taken: dict[int, list[tuple[float, float]]] = {}
    for token in yaml.scan(text, yaml.CBaseLoader):
        if isinstance(token, yaml.ScalarToken) and "#" in token.value:
            start, end = token.start_mark, token.end_mark
            assert start and end
            for number in range(start.line, end.line + 1):
                span = (start.column * (number == start.line), end.column if number == end.line else float("inf"))
                taken.setdefault(number, []).append(span)
    found = {}
    for number, line in enumerate(text.split("\n")):
        for mark in re.finditer(r"(?<!\S)#", line):
            if not any(low <= mark.start() < high for low, high in taken.get(number, ())):
                found[number] = line[mark.start() :].rstrip()
                break
    return found


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _merged(old: str, new: str, respaced: bool) -> str:
    before, after, comments = old.split("\n"), new.split("\n"), _comments(old)
    lost = Counter(comments.values()) - Counter(_comments(new).values())
    old_bare, new_bare = (["".join(line.split()) for line in lines] for lines in (before, after))
    lines: list[str] = []
    indents: dict[int, int] = {}
    for change, start, end, new_start, new_end in difflib.SequenceMatcher(None, old_bare, new_bare).get_opcodes():
        olds, news = before[start:end], after[new_start:new_end]
        if change == "equal":
            pairs = ((was, now) for was, now in zip(olds, news, strict=True) if now.strip()[:1] not in "#")
            indents |= {_indent(now): _indent(was) for was, now in pairs}
            lines += olds if respaced else news
            continue
        closing: list[str] = []
        for number, line in enumerate(olds, start):
            if respaced and line.rstrip() in ("---", "..."):
                (lines if line.startswith("-") else closing).append(line)
            elif lost[comment := comments.get(number, "")] > 0:
                lost[comment] -= 1
                lines.append(" " * _indent(line) + comment)
        if len(olds) == len(news):
            indents |= {_indent(now): _indent(was) for was, now in zip(olds, news, strict=True)}
        moved = (" " * indents.get(_indent(line), _indent(line)) + line.lstrip(" ") for line in news)
        lines += [*(moved if respaced else news), *closing]
    return "\n".join([*lines[:-1], *lost.elements(), lines[-1]])
