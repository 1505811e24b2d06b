"""What a hit does to a body, and the exact odds of it. Needs no table."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from engine.battle.odds import Spread, percent
from engine.battle.preview import Headline
from engine.battle.wording import listed, signed
from engine.board.values import Value
from engine.rules.jags import die, tables
from engine.rules.jags.character import Character
from engine.rules.jags.die import DIE
from engine.rules.jags.numbers import House
from engine.rules.jags.tables import DAZED, EFFECTS, STUNNED, DamageType, chart, column, half_up, opposed

STANDING = "The die is published, the damage and wound tables attested, and the damage roll a house rule."


class Taken(NamedTuple):
    """Where the points of one hit go, in order."""

    field: int
    armor: int
    adp: int
    dp: int


class Body(NamedTuple):
    """A character as a hit finds it."""

    dp: int
    taken: int
    field: int
    adp: int
    reduction: int
    pen_defense: int
    """With its field's, and 0 if it makes no save."""
    damage_mod: int
    toughness: int
    """What it rolls against for a wound."""
    judged_after: bool
    out_from: str

    @classmethod
    def of(cls, sheet: Character, house: House, meters: Mapping[str, float], has_agi_bonus: bool = True) -> "Body":
        field, rules = int(meters["field"]), house.wounds
        return cls(
            sheet.dp,
            sheet.dp - int(meters["dp"]),
            field,
            int(meters["adp"]),
            sheet.reduction,
            (sheet.pen_defense + field) * house.defences.armor_saves,
            sheet.damage_mod * has_agi_bonus,
            sheet.stats[rules.roll],
            rules.judged == "after",
            rules.out_from,
        )

    def absorbs(self, damage: int) -> Taken:
        field = min(damage, self.field)
        armor = min(damage - field, self.reduction)
        adp = min(damage - field - armor, self.adp)
        return Taken(field, armor, adp, damage - field - armor - adp)

    def wound(self, lost: int) -> str | None:
        return tables.wound(self.dp, self.taken + lost * self.judged_after, lost)

    def is_out(self, effect: str) -> bool:
        return EFFECTS.index(effect) >= EFFECTS.index(self.out_from)


class Blow(NamedTuple):
    base: int
    type: DamageType
    halvings: int = 0

    def save(self, body: Body) -> int | None:
        """The score that turns it to IMP."""
        return opposed(body.pen_defense, self.base) if self.type == "PEN" and body.pen_defense else None

    def damage(self, result: int) -> int:
        whole = chart(self.base, self.type)[column(result, self.type)]
        return half_up(Fraction(whole, 2**self.halvings)) if self.halvings else whole

    def blunted(self) -> "Blow":
        return self._replace(type="IMP")


class Outlook(Value, frozen=True):
    """The chances of all that an attack might do to one body, misses included."""

    lands: Fraction
    lost: Spread
    """The DP, if it lands."""
    soaked: Fraction
    """The mean taken by a field and by ADP."""
    wounds: Fraction
    effects: Mapping[str, Fraction]
    out: Fraction

    @property
    def mean(self) -> Fraction:
        return self.lands * self.lost.mean


Margins = tuple[tuple[int, Fraction], ...]
"""What a hit adds to the damage roll, each with its chance. The rest of the chance is a miss."""


@lru_cache(maxsize=256)
def margins_for(score: int) -> Margins:
    return tuple((score - total, Fraction(ways, DIE.total)) for total, ways in DIE.ways if total <= score)


def past_guard(margins: Margins, guard: int, must_match: bool) -> Margins:
    """The hits that a dodge or a block with this score does not stop."""
    return tuple((margin, share * (1 - die.chance(guard - margin * must_match))) for margin, share in margins)


@lru_cache(maxsize=4096)
def outlook(blow: Blow, body: Body, margins: Margins, adds_margin: bool) -> Outlook:
    lands = sum((share for _, share in margins), Fraction())
    if not lands:
        return Outlook(lands, Spread.always(0), lands, lands, {}, lands)
    bonuses = Spread.mix((share, Spread.always(margin * adds_margin + body.damage_mod)) for margin, share in margins)
    results, save = bonuses + DIE, blow.save(body)
    saved = Fraction() if save is None else die.chance(save)
    damage = Spread.mix([(saved, results.map(blow.blunted().damage)), (1 - saved, results.map(blow.damage))])
    lost = damage.map(lambda points: body.absorbs(points).dp)
    soaked = damage.map(lambda points: (taken := body.absorbs(points)).field + taken.adp).mean
    ways: Counter[str] = Counter()
    for points, count in lost.ways:
        for effect, rolls in _effects(body.wound(points), body.toughness):
            ways[effect] += count * rolls
    effects = {effect: lands * Fraction(count, lost.total * DIE.total) for effect, count in ways.items()}
    out = sum((share for effect, share in effects.items() if body.is_out(effect)), Fraction())
    return Outlook(lands, lost, lands * soaked, sum(effects.values(), Fraction()), effects, out)


@lru_cache(maxsize=256)
def _effects(wound: str | None, toughness: int) -> tuple[tuple[str, int], ...]:
    ways: Counter[str] = Counter()
    for total, count in DIE.ways if wound else ():
        ways[tables.effect(wound or "", toughness - total)] += count
    return tuple(ways.items())


def headlines(chances: Outlook, first: str = "to hit") -> tuple[Headline, ...]:
    return (
        Headline(percent(chances.lands), first, "good"),
        Headline(percent(chances.wounds), "to wound", "power"),
        Headline(percent(chances.out), "to put out", "harm"),
    )


def worth(chances: Outlook) -> float:
    """Apart from the DP, roughly, in points of damage."""
    shaken = sum(chances.effects.get(effect, 0) for effect in (STUNNED, DAZED))
    return float(0.7 * chances.soaked + 4 * shaken + 14 * chances.out)


def blow_told(blow: Blow, body: Body) -> str:
    save = blow.save(body)
    return listed(
        (
            f"{blow.base} {blow.type}",
            save is not None and f"{percent(die.chance(save))} turned to IMP",
            body.damage_mod and f"{signed(body.damage_mod)} to the damage roll",
            body.field and f"field {body.field}",
            body.reduction and f"armor stops {body.reduction}",
            body.adp and f"{body.adp} ADP",
        )
    )
