"""An order that was planned without knowing of a hidden unit, and runs into it."""

from engine.battle.commands import Command
from engine.battle.fog import view_of
from engine.battle.ruleset import Forecast, Ruleset, legal
from engine.battle.state import State, Unit


def in_the_way(rules: Ruleset, state: State, command: Command) -> list[Unit]:
    """The hidden units that would make the order go otherwise than its side was shown.

    Raises the Refusal that the side could have foreseen, which names no hidden unit.
    """
    view = view_of(state, state.team_to_play)
    if view is state:
        return []
    shown = _course(rules.plan(view, command))

    def differs(supposed: State) -> bool:
        plan = legal(rules, supposed, command)
        return plan is None or _course(plan) != shown

    if not differs(state):
        return []
    lurking = [unit for unit in state.present() if view.units[unit.id].unseen]
    return [unit for unit in lurking if differs(view.supposing(unit))] or lurking


def _course(plan: Forecast) -> object:
    preview = plan.preview()
    return preview.ghosts, preview.total
