"""Numbers and lists in words."""

from collections.abc import Iterable


def signed(value: int) -> str:
    return f"{value:+}".replace("-", "−")


def plain(value: float) -> str:
    return f"{value:g}".replace("-", "−")


def plural(count: float, thing: str) -> str:
    return f"{count:{'d' if isinstance(count, int) else 'g'}} {thing}{'' if count == 1 else 's'}"


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def one_line(words: str | None) -> str:
    return " ".join((words or "").split())


def stopped(words: str) -> str:
    return words + "." * (not words.endswith("?"))


def listed(parts: Iterable[object], between: str = ", ") -> str:
    return between.join(str(part) for part in parts if part)
