"""A bot's what-ifs in JAGS, from the functions that an attack uses."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from engine.battle.commands import Command
from engine.battle.modifiers import score_of
from engine.battle.reckoning import Prospect, Worths
from engine.battle.state import State, Unit
from engine.board.sight import Sight
from engine.board.values import replace
from engine.rules.jags import die
from engine.rules.jags.attacking import EXPLOSIVE, MakeAttack
from engine.rules.jags.book import FIELD_UP, Book, cover_of
from engine.rules.jags.guards import guards_of
from engine.rules.jags.harm import Blow, Body, margins_for, outlook, worth
from engine.rules.jags.rounds import MOVED
from engine.rules.jags.score import Circumstances, modifiers
from engine.rules.jags.tables import ACTION, DAZED, FULL_MOVE, RUNNING_MOVE
from engine.rules.skirmish.bearings import height_apart
from engine.rules.skirmish.conditions import AIMED
from engine.rules.skirmish.reckoning import Reckoning

SPENDS = {"rea": ACTION}
# A dodge has the attacker's margin to match, which is about this.
USUAL_MARGIN = 3

WORTHS = Worths(
    point=15, heading=1.8, kill=48, finishing=9, minor=1, promise=1.4, danger=0.39, unsure=0.45, opportunity=0.26,
    company=0.13, thrift=0.55, deploying=0.6, ambush=0.23, exposure=0.35, deed=2.6, power=2.2, pressing=0.15,
    behind=0.04, usual=50, foresight=0.85, strongest=0.75, denied=0.4, last=1.15, sooner=0.3, massing=0.3, breadth=2,
)  # fmt: skip


class JagsReckoning(Reckoning[Book]):
    MOVED = MOVED
    worths = WORTHS

    def __init__(self, book: Book, state: State) -> None:
        super().__init__(book, state)
        self._bodies: dict[str, Body] = {}
        self._guards: dict[str, list[tuple[float, int]]] = {}

    def attacks(self, unit: Unit, target: Unit, nearer: float = 0) -> Sequence[Prospect]:
        seen = self.seen(unit, target, nearer)
        return () if seen.blocked else self._attacks(unit, target, nearer, seen)

    def at_best(self, unit: Unit, target: Unit, nearer: float) -> Sequence[Prospect]:
        return self._attacks(unit, target, nearer, Sight(0))

    def can_attack(self, unit: Unit) -> bool:
        return unit.meters["rea"] >= ACTION

    def fires_in_flight(self, unit: Unit) -> bool:
        return False

    def can_push(self, unit: Unit) -> bool:
        return False

    def _attacks(self, unit: Unit, target: Unit, nearer: float, seen: Sight) -> Sequence[Prospect]:
        book, house, table = self.book, self.book.house, self.state.table
        sheet, nimble = book.sheets[unit.id], book.has_agi_bonus(target)
        yards = round(max(0.0, unit.gap_to(target) - nearer) * table.yards_per_inch, 2)
        in_reach = yards <= house.attacks.reach_yards and height_apart(unit.base, target.base) < book.reach(self.state)
        aimed, dazed = AIMED in unit.conditions, DAZED in unit.conditions
        given = Circumstances(yards, cover_of(seen, house)[0], "", table.darkness, aimed, dazed, nimble)
        if target.id not in self._bodies:
            self._bodies[target.id] = Body.of(book.sheets[target.id], house, target.meters, nimble)
        found: list[Prospect] = []
        for attack in sheet.attacks:
            if attack.range or in_reach:
                score = score_of(modifiers(sheet, attack, book.sheets[target.id], given, house) + unit.modifiers)
                blow, body = Blow(attack.base(FIELD_UP in unit.conditions), attack.type), self._bodies[target.id]
                plain = _prospect(attack.name, target.id, blow, body, score, house.attacks.damage_adds_margin)
                found.append(plain)
                if attack.explosive:
                    found.append(replace(plain, command=replace(plain.command, option=EXPLOSIVE), manner="rough"))
        return found

    def readied(self, unit: Unit) -> Unit:
        if unit.status == "ready":
            return unit
        rea = max(0, self.book.sheets[unit.id].stats["rea"] - unit.meters["owed"])
        return replace(unit, meters={**unit.meters, "rea": rea})

    def stride(self, unit: Unit) -> float:
        return self.book.sheets[unit.id].move(self.book.house) / self.state.table.yards_per_inch

    def after_closing(self, unit: Unit) -> Mapping[str, float]:
        running = unit.meters["running"] if unit.status == "ready" else self.MOVED in unit.used
        return {"rea": unit.meters["rea"] - (RUNNING_MOVE if running else FULL_MOVE)}

    def has_opened_fire(self, unit: Unit) -> bool:
        """REA leaves no mark of it."""
        return False

    def guard(self, unit: Unit, meters: Mapping[str, float]) -> float:
        if unit.id not in self._guards:
            house = self.book.house
            margin = USUAL_MARGIN * house.defences.must_match_margin
            self._guards[unit.id] = [
                (float(die.chance(score_of(guard.modifiers) - margin)), guard.cost)
                for guard in guards_of(self.book.sheets[unit.id], house)
                if guard.stops_shots
            ]
        return max((saves for saves, cost in self._guards[unit.id] if cost <= meters["rea"]), default=0)

    def carries(self, unit: Unit, meters: Mapping[str, float]) -> float:
        return meters["rea"] >= self.book.house.attacks.aim_cost


@lru_cache(maxsize=2**14)
def _prospect(name: str, target: str, blow: Blow, body: Body, score: int, adds_margin: bool) -> Prospect:
    chances = outlook(blow, body, margins_for(score), adds_margin)
    harm = min(float(chances.mean), max(0, body.dp - body.taken))
    command = Command(MakeAttack.name, target, name)
    return Prospect(command, SPENDS, float(chances.lands), harm, float(chances.out), worth(chances), True)
