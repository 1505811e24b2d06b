"""What to do next, for when the pointer is on nothing."""

from engine.battle.preview import Order, Preview
from engine.ui.options import Options

_BY_AIM = {"point": "Point at the table to see the outcome, then click.", "enemy": "Click an enemy."}
_BY_ROLE = {
    "deploy": ("Click inside your zone to place the lit unit, or choose another on the left first.",),
    "choose": ("You won the roll. Choose on the left who activates first.",),
    "activate": ("Click one of your ringed units to activate it.", "A ✓ marks a unit that has had its turn."),
    "attack": (
        "Click the ground to walk.",
        "Point at an enemy to see your best attack, and click to make it.",
        "Or choose an order on the left. Nothing happens until you have seen what it will do.",
        "End the activation when you are done.",
    ),
}


def guidance(options: Options, chosen: Order | None, heading: str) -> Preview:
    if chosen and chosen.role != "deploy":
        notes = (chosen.help, _BY_AIM[chosen.aim], "Click its button again, or press Esc, to put it away.")
        return Preview(chosen.label, notes=tuple(filter(None, notes)))
    for role, advice in _BY_ROLE.items():
        if options.of_role(role):
            rows = tuple(
                (f"{objective.name} objective", options.rules.holder(options.state, number) or "nobody")
                for number, objective in enumerate(options.state.table.objectives[:6])
            )
            return Preview(heading, rows=rows if options.state.turn.round else (), notes=advice)
    return options.prospect(options.orders[0]).preview if options.orders else Preview(heading)
