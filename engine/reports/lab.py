"""What the lab found, as text, as data and as CSV."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from engine.battle.state import State
from engine.battle.tally import Rate, Standings, Tally

INTERVALS = "In brackets: where the true rate lies, with 95% confidence."
DEEDS = ("Attacks", "Hit", "Dealt", "Kills", "Taken", "Lost")
COUNTED = ("attacks", "hits", "damage", "kills")


def columns(rows: Iterable[Sequence[str]]) -> Iterator[str]:
    """The first is set to the left."""
    rows = list(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *rest in rows:
        yield "  ".join(("", first.ljust(widths[0]), *map(str.rjust, rest, widths[1:]))).rstrip()


def rate_data(rate: Rate) -> dict[str, float]:
    low, high = rate.interval
    return {"rate": round(rate.share, 4), "low": round(low, 4), "high": round(high, 4)}


def tally_data(tally: Tally, start: State) -> dict[str, Any]:
    sides = [side.name for side in start.sides]
    units = {
        name: {
            "side": unit.side,
            **{what: tally.of_unit(name)[what] for what in ("activations", *COUNTED, "taken", "lost")},
            "weapons": {weapon: {what: did[what] for what in COUNTED} for weapon, did in tally.weapons(name)},
        }
        for name, unit in start.units.items()
    }
    return {
        "battles": tally.battles,
        "wins": {side: tally.wins[side] for side in sides},
        "draws": tally.wins[None],
        "activations": tally.activations,
        "mean_rounds": tally.mean(tally.rounds),
        "rates": {side: rate_data(tally.rate(side)) for side in sides},
        "units": units,
    }


def tally_lines(tally: Tally, start: State, bots: Sequence[str]) -> Iterator[str]:
    sides = [(f"{side.name} ({bot}):", side.name) for side, bot in zip(start.sides, bots, strict=True)]
    yield from columns(
        (label, str(tally.wins[side]), str(tally.rate(side))) for label, side in (*sides, ("Draws:", None))
    )
    yield INTERVALS
    yield "\nIn a battle, on average:"
    shown = (unit for unit in start.units.values() if tally.of_unit(unit.id)["activations"] or not unit.carrier)
    rows = (row for unit in shown for row in deeds(tally, unit.id, f"{unit.id} ({unit.side or 'nobody'})"))
    yield from columns([("", *DEEDS), *rows])


def deeds(tally: Tally, unit: str, label: str) -> Iterator[tuple[str, ...]]:
    """A unit's row, then one for each of its weapons."""

    def dealt(did: Counter[str]) -> tuple[str, ...]:
        tried = did["attacks"]
        attacks = (f"{tally.mean(tried):.1f}", f"{did['hits'] / tried:.0%}") if tried else ("", "")
        return *attacks, f"{tally.mean(did['damage']):.1f}", f"{tally.mean(did['kills']):.2f}"

    whole = tally.of_unit(unit)
    yield label, *dealt(whole), f"{tally.mean(whole['taken']):.1f}", f"{tally.mean(whole['lost']):.0%}"
    yield from ((f"  {weapon}", *dealt(did), "", "") for weapon, did in tally.weapons(unit))


def standings_data(standings: Standings) -> dict[str, Any]:
    def shares(rates: dict[tuple[str, str], Rate], name: str, others: list[str]) -> dict[str, float]:
        return {other: round(rates[name, other].share, 4) for other in others if rates[name, other].battles}

    return {
        "battles": standings.battles,
        "draws": standings.draws,
        "entrants": {
            name: {
                "battles": (rate := standings.overall[name]).battles,
                "wins": rate.wins,
                **rate_data(rate),
                "against": shares(standings.against, name, standings.foes),
                "maps": shares(standings.on_map, name, standings.maps),
            }
            for name in standings.ranked()
        },
    }


def share_told(rate: Rate) -> str:
    return f"{rate.share:.0%}" if rate.battles else "-"


def _foes(standings: Standings) -> list[str]:
    """In the order of the rows, if they are the same."""
    return standings.ranked() if standings.foes == standings.names else standings.foes


def standings_lines(standings: Standings) -> Iterator[str]:
    ranked = standings.ranked()
    yield from columns(
        [
            ("", "Battles", "Wins"),
            *((name, str(standings.overall[name].battles), str(standings.overall[name])) for name in ranked),
        ]
    )
    yield f"A draw is half a win. {INTERVALS}"
    foes = _foes(standings)
    for title, rates, others in (("Against", standings.against, foes), ("On", standings.on_map, standings.maps)):
        yield ""
        yield from columns(
            [(title, *others), *((name, *(share_told(rates[name, each]) for each in others)) for name in ranked)]
        )


def standings_csv(standings: Standings) -> bytes:
    """With a byte order mark, by which a spreadsheet knows UTF-8."""
    foes = _foes(standings)
    heads = [f"against {foe}" for foe in foes] + [f"on {table}" for table in standings.maps]
    writer = csv.writer(text := io.StringIO())
    writer.writerow(["name", "battles", "wins", "rate", "low", "high", *heads])
    for name, row in standings_data(standings)["entrants"].items():
        # A spreadsheet would run a name that starts like a formula.
        safe = f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
        figures = (row[key] for key in ("battles", "wins", "rate", "low", "high"))
        writer.writerow([safe, *figures, *map(row["against"].get, foes), *map(row["maps"].get, standings.maps)])
    return text.getvalue().encode("utf-8-sig")
