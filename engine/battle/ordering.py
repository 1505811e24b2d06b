"""Carries out an order, or a ruling, in a game that has a board."""

from engine.battle import rulings
from engine.battle.ambush import in_the_way
from engine.battle.commands import Command, Refusal
from engine.battle.events import Change
from engine.battle.placing import rearrange
from engine.battle.referee import is_ruling
from engine.battle.ruleset import Ruleset, Steps
from engine.battle.scene import Scene

_AT_ONCE = {
    "rule acted": rulings.switch_acted,
    "rule hidden": rulings.switch_hidden,
    "rule score": rulings.set_score,
    "rule criticals": rulings.set_criticals,
}


def on_the_board(rules: Ruleset, scene: Scene, command: Command) -> Steps:
    """Raises Refusal."""
    state = scene.state
    if is_ruling(command):
        yield from _ruled(rules, scene, command)
    elif found := in_the_way(rules, state, command):
        for unit in found:
            scene.reveal(unit, "it is in the way, so the order is not spent")
    else:
        plan = rules.plan(state, command)
        if command.measured:
            scene.emit(rulings.from_the_table(state, command.measured))
        yield from plan.resolve(scene)


def _ruled(rules: Ruleset, scene: Scene, command: Command) -> Steps:
    state, name = scene.state, command.name
    if name == "rule roll":
        yield from rulings.call_roll(rules, scene, command)
    elif name == "rule out":
        unit = rulings.subject(state, command)
        if not unit.present or not state.turn.round:
            raise Refusal("not-now", "Only a unit that is on the table, once the fighting has begun")
        scene.emit(rulings.ruling(f"{unit.name} is put out of the fight", "", unit, Change()))
        yield from rules.put_out(scene, unit)
    elif name in _AT_ONCE:
        scene.emit(_AT_ONCE[name](state, command))
    else:
        rearrange(rules, scene, command)
