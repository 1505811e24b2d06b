"""From a unit file to a sheet: the published costs, derived stats and legality."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainSerializer

from engine.battle.dice import MOST_DICE
from engine.board.values import replace
from engine.rules.forms import Flaw, Inches, Name, Names, Place, Reference, Sentence, chosen, one_of
from engine.rules.jern.catalogue import Catalogue, Item
from engine.rules.jern.effects import STATS, Drone, Stats
from engine.rules.jern.numbers import Numbers, Published
from engine.rules.jern.sheet import Kind, Purchase, Sheet, gain
from engine.rules.skirmish.entrant import only_in_a_pack
from engine.rules.skirmish.model import Model

MASS_PRODUCED, GALLOWGLASS = "Mass Produced", "Gallowglass"
TOTALS = ("production", "rank", "points")
"""The keys that can give a unit its points."""
HIGHEST_RANK = 50
# Of a stat after gear, whatever a pack says.
HIGHEST = 200


def _production(value: Any) -> str | int:
    """A name, or a rank written as 'rank +1'."""
    if ranked := re.fullmatch(r"rank\s*([+-]?\d{1,2})", str(value).lower()):
        return int(ranked[1])
    return chosen("production", str(value), (MASS_PRODUCED, GALLOWGLASS, "rank +1"))


def production_told(production: str | int) -> str:
    return f"Rank {production:+}" if isinstance(production, int) else production


class UnitForm(Model):
    name: Name
    kind: Annotated[Kind, one_of("kind", ("jern", "pilot"))]
    production: Annotated[str | int, BeforeValidator(_production), PlainSerializer(production_told)] | None = None
    rank: Annotated[int, Field(ge=-HIGHEST_RANK, le=HIGHEST_RANK)] | None = None
    points: Annotated[int, Field(ge=0, le=100_000)] | None = None
    super_robot: bool = False
    role: Annotated[Sentence, Field(max_length=24)] = ""
    about: Sentence = ""
    base: Annotated[Inches, Field(ge=0.5, le=12)] | None = None
    height: Annotated[Inches, Field(ge=0.5, le=50)] | None = None
    stats: Stats | None = None
    gear: Names = Field(default_factory=list)
    maneuvers: Names = Field(default_factory=list)
    pilot: Reference | None = None


def build(form: UnitForm, numbers: Numbers, catalogue: Catalogue) -> tuple[Sheet, list[Flaw]]:
    """The sheet as far as it can be built, and every rule that it breaks."""
    published, flaws = numbers.published, []
    items: dict[Place, Item] = {}
    for key, names in (("gear", form.gear), ("maneuvers", form.maneuvers)):
        for index, name in enumerate(names):
            item = catalogue.find(name)
            if item is None:
                flaws.append(Flaw((key, index), catalogue.unknown(name)))
            elif item in items.values():
                flaws.append(Flaw((key, index), f"{item.name} is listed twice; a unit may have one"))
            else:
                items[key, index] = item

    bought = dict.fromkeys(STATS, published.starting_stat) | (form.stats.given() if form.stats else {})
    ranks = tuple(
        Purchase(f"{stat.title()} {rank}", (rank - published.starting_stat) * published.points_per_stat_rank)
        for stat, rank in bought.items()
    )
    gear = tuple(items.values())
    sheet = Sheet(
        form.name,
        form.kind,
        *_budget(form, numbers),
        bought,
        ranks,
        gear,
        **_derived(bought, gear, published),
        role=form.role,
        about=form.about,
        base=form.base,
        height=form.height,
        drones=tuple(_drone(item.name, item.drone, numbers, catalogue) for item in gear if item.drone),
        paint=form.paint or "",
        photo=form.photo or "",
    )
    flaws += _stat_flaws(form, bought, numbers)
    flaws += _item_flaws(sheet, items)
    flaws += _points_flaws(form, sheet)
    return sheet, flaws


def written(sheet: Sheet) -> dict[str, Any]:
    """The keys of a unit file that builds the sheet."""
    # A pack's prices may have put a shipped unit over its rank.
    ranked = sheet.production != GALLOWGLASS and sheet.points_spent <= sheet.budget
    keys = {
        "name": sheet.name,
        "kind": sheet.kind,
        "role": sheet.role,
        "about": sheet.about,
        **({"production": sheet.production} if ranked else {"points": max(sheet.budget, sheet.points_spent)}),
        "super_robot": max(sheet.bought.values()) > 20,
        "stats": dict(sheet.bought),
        "gear": [item.name for item in sheet.gear],
        "base": sheet.base,
        "height": sheet.height,
        "paint": sheet.paint,
        "photo": sheet.photo,
    }
    return {key: value for key, value in keys.items() if value or key == "points"}


def rebuilt(sheet: Sheet, numbers: Numbers, catalogue: Catalogue) -> Sheet:
    """The same build under other rules. Raises Complaint if they lack any of its gear."""
    for item in sheet.gear:
        if not catalogue.find(item.name):
            raise only_in_a_pack(sheet.name, item.name)
    again = build(UnitForm(**written(sheet)), numbers, catalogue)[0]
    again = replace(again, production=sheet.production, budget=sheet.budget)
    return seat(again, rebuilt(sheet.pilot, numbers, catalogue), numbers.published) if sheet.pilot else again


def seat(jern: Sheet, pilot: Sheet, published: Published) -> Sheet:
    """Each gains what the other bought once for both."""

    def sharing(sheet: Sheet, other: Sheet) -> Sheet:
        shared = tuple(item for item in other.gear if item.is_shared and item not in sheet.gear)
        return replace(sheet, shared=shared, **_derived(sheet.bought, sheet.gear + shared, published))

    return replace(sharing(jern, pilot), pilot=sharing(pilot, jern))


def _derived(bought: Mapping[str, int], items: tuple[Item, ...], published: Published) -> dict[str, Any]:
    stats = {stat: min(HIGHEST, max(published.lowest_stat, rank + gain(items, stat))) for stat, rank in bought.items()}
    melee_dice = stats["power"] // published.power_per_melee_die + gain(items, "melee_dice")
    return {
        "stats": stats,
        "health": max(1, stats["power"] + stats["armor"] + gain(items, "health")),
        "move": min(HIGHEST, max(0.0, stats["thrust"] / published.thrust_per_inch + gain(items, "move"))),
        "melee_dice": min(MOST_DICE, max(0, melee_dice)),
    }


def _drone(name: str, drone: Drone, numbers: Numbers, catalogue: Catalogue) -> Sheet:
    form = UnitForm.model_construct(name=name, kind="drone", stats=drone.stats, gear=drone.gear, maneuvers=[])
    return build(form, numbers, catalogue)[0]


def matched_flaws(sheet: Sheet, numbers: Numbers) -> Iterator[str]:
    lowest = numbers.house.matched_lowest_stat
    for each in filter(None, (sheet, sheet.pilot)):
        for stat, rank in each.stats.items():
            if rank < lowest:
                yield f"{each.name} has {stat.title()} {rank}; matched play (house) allows none below {lowest}"


def _budget(form: UnitForm, numbers: Numbers) -> tuple[str, int]:
    if form.points is not None:
        return GALLOWGLASS, form.points
    published = numbers.published
    rank = form.production if isinstance(form.production, int) else form.rank or 0
    points = published.mass_produced_points + rank * published.points_per_production_rank
    return production_told(rank) if rank else MASS_PRODUCED, points


def _stat_flaws(form: UnitForm, bought: dict[str, int], numbers: Numbers) -> Iterator[Flaw]:
    lowest, highest = numbers.published.lowest_stat, numbers.published.highest_stat
    for stat, rank in bought.items():
        if rank < lowest:
            yield Flaw(("stats", stat), f"{stat.title()} is {rank}; the lowest is {lowest}")
        elif rank > highest and not form.super_robot:
            cause = f"{stat.title()} is {rank}; the highest is {highest}, unless super_robot is true"
            yield Flaw(("stats", stat), cause, ("super_robot",))


def _item_flaws(sheet: Sheet, items: dict[Place, Item]) -> Iterator[Flaw]:
    for place, item in items.items():
        if item.owner in ("jern", "pilot") and item.owner != sheet.kind:
            yield Flaw(place, f"{item.name} is for a {item.owner.title()} only")
        for stat, least in (item.needs.given() if item.needs else {}).items():
            if sheet.stats[stat] < least:
                cause = f"{item.name} needs {stat.title()} {least}, and {sheet.name} has {sheet.stats[stat]}"
                yield Flaw(place, cause, ("stats",))


def _points_flaws(form: UnitForm, sheet: Sheet) -> Iterator[Flaw]:
    rank = 0 if form.production == MASS_PRODUCED else form.production
    if form.production == GALLOWGLASS and form.points is None:
        yield Flaw(("production",), "Gallowglass needs its agreed total, such as points: 350", TOTALS)
    elif form.points is not None and (form.rank is not None or rank not in (None, GALLOWGLASS)):
        yield Flaw(("points",), "points is for Gallowglass; give a production rank or points, not both")
    elif None not in (rank, form.rank) and rank != form.rank:
        yield Flaw(("rank",), "production and rank disagree; give one of them")
    elif sheet.budget < 0:
        yield Flaw(("rank" if form.rank else "production",), f"{sheet.production} leaves no points to build with")
    elif sheet.points_spent > sheet.budget:
        yield Flaw(
            (next((key for key in (*TOTALS, "stats") if key in form.model_fields_set), "gear"),),
            f"{sheet.name} spends {sheet.points_spent} points, {sheet.points_spent - sheet.budget} over "
            f"the {sheet.budget} of {sheet.production}",
            (*TOTALS, "stats"),
        )
    if form.pilot and form.kind == "pilot":
        yield Flaw(("pilot",), "only a Jern carries a Pilot")
