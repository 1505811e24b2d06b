"""A story as it would be read: as plain text, or as one HTML page that loads and runs nothing."""

from collections.abc import Iterator
from html import escape
from itertools import groupby
from textwrap import fill

from engine.battle.events import RULING, Event
from engine.battle.history import History
from engine.battle.state import Unit
from engine.battle.story import FRAMES, GM
from engine.battle.telling import avatar_of, called, cast_of, is_lost, power_of, story_of
from engine.battle.wording import listed
from engine.reports.html_head import head
from engine.reports.story_lines import DICE, Line, lines_of

CREDIT = "Jackals & Hounds is by adgboss. This chronicle was kept by Jern Table, an unofficial aid."
_STYLE = """
body { margin: 0 auto; padding: 32px 20px; max-width: 42em; background: #fbf7ee; color: #26211a;
  font: 18px/1.55 Georgia, serif; overflow-wrap: anywhere }
h1 { font-size: 2.2em; margin: 0 } h2 { margin: 1.8em 0 .2em; line-height: 1.2; break-after: avoid }
.note, details, table, footer { font: 14px/1.45 system-ui, sans-serif; color: #62584a }
.note, details { margin: .5em 0 } .note b { color: #26211a } details p { margin: .2em 0 .2em 1.2em }
.setting { font-style: italic } table { width: 100%; border-collapse: collapse } footer { margin-top: 3em }
th, td { padding: 6px 8px 6px 0; text-align: left; vertical-align: top; border-bottom: 1px solid #ddd3bf }
@media print { body { background: none; font-size: 12pt } details { display: none } }
"""


def _is_bookkeeping(event: Event) -> bool:
    """A Persona's coming or going is part of the story, even by a ruling."""
    cast_changes = event.arrivals or any(change.status for change in event.units.values())
    return event.kind in DICE or (event.kind == RULING and not cast_changes)


def _set_by(history: History, line: Line) -> str:
    state = history.states[line.step]
    place = FRAMES[frame].place if (frame := story_of(state).frame) else ""
    return f"{place}. Set by {called(state, line.event.actor or GM, 'the GM')}."


def _noted(event: Event) -> str:
    return "Ruling: " * (event.kind == RULING) + listed((event.title, event.detail), " · ")


def _standing(unit: Unit, last: str) -> list[str]:
    cells = [
        listed((f"Power {power}" if (power := power_of(unit, frame)) else "In limbo", avatar_of(unit, frame)), ", ")
        for frame in FRAMES
    ]
    return [f"{unit.name} ({listed((unit.side, is_lost(unit) and 'lost'))})", *cells, last]


def _tables(history: History) -> Iterator[tuple[str, list[list[str]]]]:
    """The cast at the start and at the end, each under a row of labels."""
    start, end, columns = history.states[0], history.state, ["Persona", *(each.name for each in FRAMES.values())]

    def about(unit: Unit) -> str:
        rest = (f"{name}: {words}." for name, words in unit.profile.gear[len(FRAMES) :] if words)
        return listed((unit.profile.summary, *rest), " ")

    yield "The cast", [[*columns, "About"], *(_standing(unit, about(unit)) for unit in cast_of(start))]
    hands = (_standing(unit, listed(story_of(end).hand(unit.id))) for unit in cast_of(end))
    yield "How it ended" if end.outcome else "How things stand", [[*columns, "Hieroglyphs"], *hands]


def as_text(history: History) -> str:
    """The dice and the rulings are left to the log."""
    start, (cast, standing) = history.states[0], _tables(history)

    def table(heading: str, rows: list[list[str]]) -> Iterator[str]:
        yield heading.upper()
        for name, *cells in rows[1:]:
            told = (f"{label}: {cell}" for label, cell in zip(rows[0][1:], cells, strict=True) if cell)
            yield "\n  ".join((name, *told))

    def paragraphs() -> Iterator[str]:
        for line in lines_of(history):
            event = line.event
            if event.kind in ("scene", "end"):
                yield from (event.title.upper(), _set_by(history, line) * (event.kind == "scene"), event.detail)
            elif not _is_bookkeeping(event):
                yield f"{event.title}: {event.detail}" if event.kind == "tell" else f"[{_noted(event)}]"

    body = (fill(each, 100, break_on_hyphens=False) for each in (start.briefing, *paragraphs(), CREDIT))
    about, *told, credit = body
    return listed((start.title.upper(), about, *table(*cast), *told, *table(*standing), credit), "\n\n") + "\n"


def _tag(name: str, text: str, kind: str = "") -> str:
    """Every text goes through here, to be escaped."""
    return f"<{name}{f' class={kind}' * bool(kind)}>{escape(text)}</{name}>" if text else ""


def _table(heading: str, rows: list[list[str]]) -> str:
    labels = "".join(_tag("th", label) for label in rows[0])
    body = "".join(f"<tr>{''.join(_tag('td', cell or '–') for cell in row)}</tr>\n" for row in rows[1:])
    return f"{_tag('h2', heading)}<table><tr>{labels}</tr>\n{body}</table>"


def _paragraphs(history: History) -> Iterator[str]:
    for are_dice, lines in groupby(lines_of(history), lambda line: _is_bookkeeping(line.event)):
        if are_dice:
            dice = "".join(_tag("p", _noted(line.event)) for line in lines)
            yield f"<details><summary>Dice and rulings</summary>{dice}</details>"
            continue
        for line in lines:
            event = line.event
            if event.kind in ("scene", "end"):
                set_by = _set_by(history, line) * (event.kind == "scene")
                yield _tag("h2", event.title) + _tag("p", set_by, "note") + _tag("p", event.detail, "setting")
            else:
                lead = event.title + (":" if event.kind == "tell" else ".")
                yield f"<p{' class=note' * (event.kind != 'tell')}>{_tag('b', lead)} {_tag('span', event.detail)}</p>"


def as_page(history: History) -> bytes:
    start, (cast, standing) = history.states[0], _tables(history)
    parts = (
        head(start.title, _STYLE),
        _tag("h1", start.title) + _tag("p", start.briefing, "setting"),
        _table(*cast),
        *_paragraphs(history),
        _table(*standing),
        _tag("footer", CREDIT) + "</html>\n",
    )
    return "\n".join(parts).encode()
