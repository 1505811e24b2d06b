"""An attack on the table: its score, whom it strikes, and its preview."""

import itertools
import math
from collections.abc import Iterator, Mapping
from functools import cached_property

from engine.battle.commands import BLAST, UNMEASURED, Command, Refusal
from engine.battle.events import Change, Strike, StrikeStyle
from engine.battle.modifiers import itemised, score_of, summed
from engine.battle.odds import percent
from engine.battle.preview import Band, Case, Order, Preview, Tape
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.battle.wording import signed
from engine.board.geometry import bearing, sub
from engine.board.values import replace
from engine.rules.jags import die
from engine.rules.jags.action import Action
from engine.rules.jags.book import FIELD_UP, Book, cover_of, yards_between
from engine.rules.jags.defence import able, defend, despite
from engine.rules.jags.harm import (
    STANDING,
    Blow,
    Body,
    Margins,
    Outlook,
    blow_told,
    headlines,
    margins_for,
    outlook,
    worth,
)
from engine.rules.jags.rounds import clear_up
from engine.rules.jags.score import Circumstances, band_edges, check_reach, distance_told, halvings, modifiers
from engine.rules.jags.tables import ACTION, DAZED, chart
from engine.rules.jags.wounding import Struck, land
from engine.rules.skirmish.bearings import check_level, check_sight, height_apart, sight_of
from engine.rules.skirmish.conditions import AIMED, unaimed

EXPLOSIVE = "explosive"
MOST_BANDS = 12
COVERS = ("None", *(signed(-size) for size in range(1, 7)))
_STYLES: dict[str, StrikeStyle] = {
    "pistol": "bullets", "rifle": "bullets", "blaster": "beam", "visor": "beam", "blade": "blade", "claws": "blade",
}  # fmt: skip


class MakeAttack(Action):
    name, role, aims, rea = "attack", "attack", "unit", ACTION

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterator[Command]:
        for attack in book.sheets[state.acting.id].attacks:
            for option in (None, EXPLOSIVE)[: 1 + attack.explosive]:
                yield Command(cls.name, item=attack.name, option=option)

    def prepare(self) -> None:
        self.explodes, field_up = self.command.option == EXPLOSIVE, FIELD_UP in self.unit.conditions
        attacks = [
            each for each in self.sheet.attacks if each.name == self.command.item and each.explosive >= self.explodes
        ]
        if not attacks:
            raise Refusal("no-weapon", f"{self.unit.name} has no such attack")
        self.attack = attack = attacks[0]
        self.blow = Blow(attack.base(field_up), attack.type)
        self.label = f"{attack.name} blast" if self.explodes else attack.name
        self.topic = "Explosive fire" if self.explodes else attack.name
        self.detail = attack.describe(field_up)
        self.help = "It repeats while REA lasts." + " Everyone near the target is hit too." * self.explodes

    def order(self) -> Order:
        table, unit = self.state.table, self.unit
        edges = (
            each / table.yards_per_inch for each in itertools.islice(band_edges(self.attack, self.house), MOST_BANDS)
        )
        shown = (edge for edge in edges if edge < math.hypot(table.width, table.depth))
        bands = tuple(Band(unit.at, unit.radius + edge, signed(-band)) for band, edge in enumerate(shown, 1))
        return replace(super().order(), bands=bands)

    def targets(self) -> list[Unit]:
        return self.foes()

    def tape(self) -> Tape:
        return Tape("distance", COVERS, (BLAST,) * self.explodes)

    def aim(self) -> None:
        state, unit, attack = self.state, self.unit, self.attack
        self.target = target = self.foe()
        measured = self.command.measured or UNMEASURED
        self.alone = measured.distance is not None and BLAST not in measured.facts
        self.yards = yards_between(state, unit, target)
        if measured.distance is not None:
            self.yards = round(measured.distance * state.table.yards_per_inch, 2)
        check_reach(attack, self.yards, target.name, self.house)
        if not attack.range and measured.distance is None:
            check_level(state, unit, target.base, self.reach)
        cover = COVERS.index(measured.cover or COVERS[0]), "ruled"
        if measured == UNMEASURED:
            check_sight(state, unit, target)
            cover = cover_of(sight_of(state, unit, target.base), self.house)
        given = Circumstances(
            self.yards,
            *cover,
            state.table.darkness,
            AIMED in unit.conditions,
            DAZED in unit.conditions,
            self.book.has_agi_bonus(target),
        )
        self.modifiers = modifiers(self.sheet, attack, self.book.sheets[target.id], given, self.house) + unit.modifiers
        self.margins = margins_for(score_of(self.modifiers))

    @cached_property
    def template(self) -> tuple[Band, ...]:
        """Out to where the heaviest blow there could be is halved to nothing."""
        rules, scale = self.house.attacks, self.state.table.yards_per_inch
        rings = chart(self.blow.base, self.blow.type)[-1].bit_length() + 1 if self.explodes else 0
        return tuple(
            Band(
                self.target.at,
                (rules.blast_full_yards + ring * rules.blast_halves_every) / scale,
                f"1/{2**ring}" if ring else "",
            )
            for ring in range(rings)
        )

    @cached_property
    def struck(self) -> list[Struck]:
        """The target, then everyone in the blast, who have no AGI bonus against it."""
        state, target, book = self.state, self.target, self.book
        struck = [Struck(target, self.blow, self._body(target, book.has_agi_bonus(target)))]
        for unit in state.standing() if self.explodes and not self.alone else ():
            apart = math.hypot(
                max(0, math.dist(unit.at, target.at) - unit.radius), height_apart(unit.base, target.base)
            )
            halved = halvings(round(apart * state.table.yards_per_inch, 2), self.house)
            if unit.id != target.id and halved < len(self.template) and not self._sheltered(unit):
                struck.append(Struck(unit, self.blow._replace(halvings=halved), self._body(unit, False)))
        return struck

    def _sheltered(self, unit: Unit) -> bool:
        return self.house.attacks.walls_stop_blasts and sight_of(self.state, self.target, unit.base).blocked

    def _body(self, unit: Unit, has_agi_bonus: bool) -> Body:
        return Body.of(self.book.sheets[unit.id], self.house, unit.meters, has_agi_bonus)

    def chances(self, margins: Margins, of: int = 0) -> Outlook:
        return outlook(self.struck[of].blow, self.struck[of].body, margins, self.house.attacks.damage_adds_margin)

    @cached_property
    def _all_chances(self) -> list[tuple[Unit, Outlook]]:
        return [(each.unit, self.chances(self.margins, number)) for number, each in enumerate(self.struck)]

    def harm(self) -> Mapping[str, float]:
        return {unit.id: float(chances.mean) for unit, chances in self._all_chances}

    def promise(self) -> float:
        foes = self.foes()
        return sum(worth(chances) * (1 if unit in foes else -1) for unit, chances in self._all_chances)

    def preview(self) -> Preview:
        target, body, chances = self.target, self.struck[0].body, self._all_chances[0][1]
        others = tuple(
            (
                unit.name + " (friend)" * (unit not in self.foes()),
                f"{percent(each.wounds)} wound · {percent(each.out)} out",
            )
            for unit, each in self._all_chances[1:]
            if each.mean or each.soaked
        )
        return Preview(
            f"{self.label} → {target.name}",
            headlines(chances),
            itemised(self.modifiers),
            die.total_row(self.modifiers),
            tuple(self._notes(chances)),
            (Case("Also in the blast", "", "harm", others),) * bool(others),
            chances.lost if chances.mean else None,
            next(points for points in itertools.count(1) if body.wound(points)),
            "wounds",
            self.spends(),
            (self.unit.at, target.at, distance_told(self.yards)),
            template=self.template,
            standing=STANDING,
        )

    def _notes(self, chances: Outlook) -> Iterator[str]:
        soaked = f", and {float(chances.soaked):.1f} off its field or ADP" * bool(chances.soaked)
        mean = f"Counting misses, a mean of {float(chances.mean):.1f} DP{soaked}."
        yield f"{blow_told(self.blow, self.struck[0].body)}. {mean}"
        tried = [
            (self.chances(despite(self.book, guard, self.margins)), guard.name.lower())
            for guard in able(self.book, self.target, self.attack.range is not None)
        ]
        if tried and chances.lands:
            best, name = min(tried, key=lambda each: each[0].lands)
            yield f"If it tries to {name}: " + ", ".join(f"{each.value} {each.label}" for each in headlines(best)) + "."

    def resolve(self, scene: Scene) -> Steps:
        unit, target, shot = self.unit, self.target, self.attack.range is not None
        roll = yield from die.roll(self.label, unit.side, self.modifiers)
        change = Change(self.paid(), facing=bearing(sub(target.at, unit.at)), conditions=unaimed(unit))
        title = f"{unit.name} {'hits' if roll.passed else 'misses'} {target.name}"
        blast = min(100, self.template[1].radius) if self.explodes else 0
        strike = Strike(
            _STYLES.get(self.attack.look, "fist"), unit.at, target.at, bool(roll.passed), blast, unit.radius / 1.5
        )
        event = self.event("attack", title, f"{self.label} · {die.told(roll)} ({summed(self.modifiers)})", change)
        scene.emit(replace(event, rolls=(roll,), strike=strike))
        margin = die.margin(roll)
        if roll.passed and not (yield from defend(self.book, scene, unit, target.id, shot, margin, self.chances)):
            yield from land(self.book, scene, unit, self.label, self.struck, margin)
            clear_up(self.book, scene)
