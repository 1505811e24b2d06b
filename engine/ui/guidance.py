"""What to do next, for when the pointer is on nothing."""

from engine.battle.preview import Order, Preview
from engine.ui.options import Options

_BY_AIM = {
    "point": "Point at the table to see the outcome, then click.",
    "unit": "Click a ringed unit.",
    "unit, then point": "Click a ringed unit, then point where to go.",
}
_BY_ROLE = {
    "deploy": ("Click inside your zone to place the lit unit, or choose another on the left first.",),
    "choose": ("You won the roll. Choose on the left who activates first.",),
    "activate": ("Click one of your ringed units to activate it.", "A ✓ marks a unit that has had its turn."),
    "attack": (
        "Click the ground to walk, or drag an arrow from the unit to Boost.",
        "Point at an enemy to see your best attack, and click to make it.",
        "Or choose an order on the left. Nothing happens until you have seen what it will do.",
    ),
}


def guidance(options: Options, chosen: Order | None, heading: str) -> Preview:
    state = options.state
    if chosen and chosen.role != "deploy":
        how = _BY_AIM[chosen.aim] + " Or click a building, a wall or a door." * chosen.demolishes
        how = "" if chosen.refusal else how
        return Preview(
            chosen.label, notes=tuple(filter(None, (chosen.help, how, "Esc or a right click puts it away.")))
        )
    for role, advice in _BY_ROLE.items():
        if options.of_role(role):
            rows = tuple(
                (
                    f"{objective.name} {'terminal' if objective.terminal else 'objective'}",
                    options.rules.holder(state, number) or "nobody",
                )
                for number, objective in enumerate(state.table.objectives[:6])
            )
            mission = (f"{state.mission}: {state.briefing}",) if state.briefing else ()
            return Preview(heading, rows=rows if state.turn.round else (), notes=(*advice, *mission))
    return options.prospect(options.orders[0]).preview if options.orders else Preview(heading)
