"""A round: recovery, the REA budget, initiative, and each character's turn."""

import math

from engine.battle.events import Change, Event
from engine.battle.preview import Preview
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Turn, Unit
from engine.battle.throws import Modifier
from engine.battle.wording import listed, plain
from engine.rules.jags import die
from engine.rules.jags.action import Action
from engine.rules.jags.book import FIELD_DOWN, FIELD_UP, Book, swapped
from engine.rules.jags.defence import able
from engine.rules.jags.tables import DAZED, STUNNED
from engine.rules.skirmish import scoring
from engine.rules.skirmish.intent import Intent
from engine.rules.skirmish.turns import ACT, INITIATIVE, close_round

MOVED, STEPPED = "move", "step"


def still_to_act(state: State) -> list[Unit]:
    """After the one whose turn it is. One that joined in mid-round has no place yet, and goes last."""
    ready = (unit for unit in state.standing() if unit.status == "ready" and unit.id != state.turn.unit)
    return sorted(ready, key=lambda unit: unit.meters["place"] or math.inf)


def next_word(state: State) -> str:
    """A hidden enemy may come first."""
    return "Later" if any(unit.unseen and unit.status == "ready" for unit in state.units.values()) else "Next"


def end_turn(book: Book, scene: Scene) -> None:
    if (unit := scene.state.acting).standing:
        scene.emit(Event("end", units={unit.id: Change(status="done")}))
    _next_turn(book, scene)


def clear_up(book: Book, scene: Scene) -> None:
    """Ends the battle if it is won, or the turn if its character is out."""
    scoring.end_if_won(book, scene)
    if scene.state.active and not scene.state.active.standing:
        end_turn(book, scene)


def _next_turn(book: Book, scene: Scene) -> None:
    if not (waiting := still_to_act(scene.state)):
        close_round(book, scene)
        return
    unit = waiting[0]
    turn = Turn(ACT, unit.side, scene.state.turn.round, unit.id)
    scene.emit(Event("activate", f"{unit.name}'s turn", f"{unit.meters['rea']:g} REA", unit.side, unit.id, turn=turn))


class Initiative(Intent[Book]):
    name, phase, role = "initiative", INITIATIVE, "proceed"
    label, topic = "Roll initiative", "Initiative"

    def rea(self, unit: Unit) -> int:
        return self.book.sheets[unit.id].stats["rea"]

    def preview(self) -> Preview:
        def budget(unit: Unit) -> str:
            return f"REA {self.rea(unit)}" + f", {unit.meters['owed']:g} less to spend" * bool(unit.meters["owed"])

        quickest = sorted(self.state.standing(), key=self.rea, reverse=True)
        return Preview(
            f"Round {self.state.turn.round}: initiative",
            rows=tuple((unit.name, budget(unit)) for unit in quickest[:12]),
            notes=("Everyone rolls, and acts in order of REA less the roll. REA is then the round's budget.",),
            standing="The order of play is as fan tools have it. REA as a budget is published.",
        )

    def resolve(self, scene: Scene) -> Steps:
        ranks = {}
        for unit in self.state.standing():
            yield from self._refresh(scene, unit)
            roll = yield from die.roll(f"{unit.name}'s initiative", unit.side, note="Lower acts sooner.")
            rea = self.rea(unit)
            ranks[unit.id] = (rea - roll.total, rea)
            title = f"{unit.name}'s initiative is {plain(rea - roll.total)}"
            scene.emit(Event("initiative", title, f"REA {rea} − {roll.total}", unit.side, rolls=(roll,)))
        order = sorted(ranks, key=ranks.__getitem__, reverse=True)
        places = {name: Change({"place": place}) for place, name in enumerate(order, 1)}
        scene.emit(Event("round", f"Round {self.state.turn.round}", ", then ".join(order), units=places))
        _next_turn(self.book, scene)

    def _refresh(self, scene: Scene, unit: Unit) -> Steps:
        house, sheet, gone = self.book.house, self.book.sheets[unit.id], [STUNNED]
        owed, counted = unit.meters["owed"], (MOVED, STEPPED)[: 1 + house.moving.step_counts_as_moving]
        if DAZED in unit.conditions:
            stat = house.wounds.recovery_roll
            roll = yield from die.roll(
                "Recovery", unit.side, (Modifier(stat.upper(), sheet.stats[stat]), *unit.modifiers), unit.id
            )
            title = f"{unit.name} is {'no longer' if roll.passed else 'still'} Dazed"
            scene.emit(Event("recovery", title, f"{stat.upper()} roll {die.told(roll)}", unit.side, unit.id, (roll,)))
            gone += [DAZED] * bool(roll.passed)
            owed = max(owed, house.wounds.dazed_loses * (house.wounds.dazed_loses_each_round and not roll.passed))
        rea, running = max(0, self.rea(unit) - owed), any(mark in unit.used for mark in counted)
        change = Change(
            {"rea": rea, "owed": 0, "running": int(running), "moves": 0}, conditions=swapped(unit, gone), used=()
        )
        title = f"{unit.name} has only {rea:g} REA" * bool(owed)
        scene.emit(Event("budget", title, f"a wound costs {owed:g}" * bool(owed), unit.side, units={unit.id: change}))
        if FIELD_DOWN in unit.conditions and unit.meters["recovers"] <= self.state.turn.round:
            change = Change({"field": sheet.field}, conditions=swapped(unit, [*gone, FIELD_DOWN], FIELD_UP))
            scene.emit(Event("field", f"{unit.name}'s field is back", "", unit.side, units={unit.id: change}))


class EndTurn(Action):
    name, role, label, topic = "end", "proceed", "End turn", "REA"

    def preview(self) -> Preview:
        unit, after = self.unit, still_to_act(self.state)
        guards = " or ".join(guard.name for guard in able(self.book, unit, shot=False))
        return self.described(
            f"End {unit.name}'s turn",
            f"The {unit.meters['rea']:g} REA left pays for {guards or 'no reaction'} until the round ends.",
            f"{next_word(self.state)}: {listed(each.name for each in after[:8])}." if after else "",
        )

    def resolve(self, scene: Scene) -> Steps:
        end_turn(self.book, scene)
        yield from ()
