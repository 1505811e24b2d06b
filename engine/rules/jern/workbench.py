"""A Jern's or a Pilot's file as dials and offers, for building it in the window."""

from collections.abc import Iterator
from functools import partial

from engine.battle.wording import listed, plural, signed
from engine.board.geometry import inches
from engine.board.values import replace
from engine.rules.bench import Bench, Build, Dial, Dials, Offer, number_dial, toggle
from engine.rules.jern.build import GALLOWGLASS, MASS_PRODUCED, TOTALS, UnitForm, build, matched_flaws, production_told
from engine.rules.jern.cards import pilot_help, profile_of
from engine.rules.jern.catalogue import Catalogue, Item
from engine.rules.jern.crewed import Crewed
from engine.rules.jern.describe import describe, in_full
from engine.rules.jern.effects import STATS
from engine.rules.jern.numbers import Numbers
from engine.rules.jern.sheet import Sheet


def bench_for(form: UnitForm, sheet: Sheet, partner: Sheet | None, numbers: Numbers, catalogue: Catalogue) -> Bench:
    """`sheet` has what its partner bought for both."""
    keys, crewed = Dials(form), Crewed(sheet, numbers.house)
    size = numbers.house.jern if form.kind == "jern" else numbers.house.pilot
    base = number_dial("Base", sheet.base or size.base, 0.5, partial(keys.changed, ("base",)), '"')
    level = partner and (partner.production, partner.budget) == (sheet.production, sheet.budget)
    basics = {"STATS BEFORE GEAR": [_stat(keys, sheet, stat, numbers) for stat in STATS]}
    if form.kind == "jern" or not level:
        basics["PRODUCTION" + " OF BOTH" * bool(level)] = list(_production(keys, sheet, numbers))
    basics["MODEL"] = [*[keys.paint()] * (not form.photo), base]
    bought = [
        [keys.heading(item.name if (item := catalogue.find(name)) else name, (key, index), _detail(item))]
        for key in ("gear", "maneuvers")
        for index, name in enumerate(getattr(form, key))
    ]
    bought += (
        [Dial(item.name, "", detail=f"Free: {partner.name} bought it for both")] for item in sheet.shared if partner
    )
    # The hints in a flaw are for a file.
    causes = (each.cause for each in build(form, numbers, catalogue)[1])
    flaws = [cause.replace(", unless super_robot is true", ", but for a super robot") for cause in causes]
    notes = [f"{cause}." for cause in matched_flaws(replace(sheet, pilot=None), numbers)]
    if partner and form.kind == "jern":
        twice = (item for item in sheet.gear if item in partner.gear and item.is_shared)
        notes += (f"Both have paid for {item.name}; once would do." for item in twice)
    if partner and form.kind == "pilot" and not level:
        notes.append(
            f"Built on {sheet.budget} points, and {partner.name} on {partner.budget}. A pair usually shares one total."
        )
    derived = (
        f"Health {sheet.health} · Move {inches(sheet.move)} · Melee +{sheet.melee_dice}d6",
        f"House: {plural(crewed.actions, 'action')} · soak {crewed.soak()} · recharge {crewed.recharge}",
        partner and form.kind == "pilot" and f"Gives: {pilot_help(Crewed(partner, numbers.house), goal=True)}",
    )
    offers = [
        _offer(keys, item, sheet, partner) for item in catalogue.items if item.owner in (form.kind, "either", "both")
    ]
    title, figure = form.kind.title(), profile_of(crewed).figure
    return Bench(
        title, figure, sheet.points_spent, sheet.budget, listed(derived, "\n"), flaws, basics, bought, offers, notes
    )


def _detail(item: Item | None) -> str:
    if item is None:
        return "In no catalogue"
    return listed((f"{item.points} pts", item.is_shared and "for both", describe(item) or item.text), " · ")


def _stat(keys: Dials, sheet: Sheet, stat: str, numbers: Numbers) -> Dial:
    def to(rank: float) -> Build | None:
        stats = (keys.whole["stats"] or {}) | {stat: rank}
        return keys.made(keys.whole | {"stats": stats}) if rank >= numbers.published.lowest_stat else None

    gained = sheet.stats[stat] - sheet.bought[stat]
    return replace(number_dial(stat.title(), sheet.bought[stat], 1, to), detail=signed(gained) if gained else "")


def _production(keys: Dials, sheet: Sheet, numbers: Numbers) -> Iterator[Dial]:
    published, rest = numbers.published, keys.whole | dict.fromkeys(TOTALS)
    rank = round((sheet.budget - published.mass_produced_points) / published.points_per_production_rank)

    def ranked(rank: float) -> Build | None:
        points = published.mass_produced_points + rank * published.points_per_production_rank
        production = production_told(int(rank)) if rank else MASS_PRODUCED
        return keys.made(rest | {"production": production}) if points >= 0 else None

    def agreed(points: float) -> Build | None:
        return keys.made(rest | {"points": points})

    if sheet.production == GALLOWGLASS:
        yield toggle(GALLOWGLASS, "On", ranked(rank))
        yield number_dial("Points", sheet.budget, 10, agreed)
    else:
        yield toggle(GALLOWGLASS, "Off", agreed(max(0, sheet.budget)))
        yield replace(number_dial("Rank", rank, 1, ranked), value=signed(rank) if rank else "Mass Prod.")
    yield keys.switch("Super robot", ("super_robot",), keys.whole["super_robot"], ("Off", "On"))


def _offer(keys: Dials, item: Item, sheet: Sheet, partner: Sheet | None) -> Offer:
    needs = item.needs.given().items() if item.needs else ()
    note = listed(f"needs {stat.title()} {least}" for stat, least in needs if sheet.stats[stat] < least)
    taken = keys.changed(("gear",), [*keys.whole["gear"], item.name])
    if item in sheet.gear:
        note, taken = f"{sheet.name} has it", None
    elif partner and item in sheet.shared:
        note, taken = f"{partner.name} has bought it for both", None
    text = "Bought once, for both. " * item.is_shared + in_full(item)
    return Offer(item.name, f"{item.points} pts", text, taken, note)
