"""What to do next, for when the pointer is on nothing."""

from engine.battle.preview import Order, Preview
from engine.ui.options import Options

BY_KEYS, PUT_AWAY = "By keyboard: Tab or the arrows, then Enter.", "Esc or a right click puts it away."
_BY_AIM = {
    "point": "Point at the table to see the outcome, then click.",
    "unit": "Click a ringed unit.",
    "unit, then point": "Click a ringed unit, then point where to go.",
}
_BY_ROLE = {
    "deploy": ("Click inside your zone to place the lit unit, or choose another on the left first.",),
    "choose": ("You won the roll. Choose on the left who activates first.",),
    "activate": ("Click one of your ringed units to activate it.", "A ✓ marks a unit that has had its turn.", BY_KEYS),
    "attack": (
        "Point at an enemy to see your best attack, and click to make it.",
        "Or choose an order on the left. Nothing happens until you have seen what it will do.",
    ),
}


def guidance(options: Options, chosen: Order | None, heading: str) -> Preview:
    state = options.state
    if chosen and chosen.role != "deploy":
        how = _BY_AIM[chosen.aim] + " Or click a building, a wall or a door." * chosen.demolishes
        how = "" if chosen.refusal else how
        return Preview(chosen.label, notes=tuple(filter(None, (chosen.help, how, how and BY_KEYS, PUT_AWAY))))
    for role, advice in _BY_ROLE.items():
        if options.of_role(role):
            if role == "attack" and options.default:
                arrow = f", or drag an arrow from the unit to {options.arrow.label}" if options.arrow else ""
                advice = (f"Click the ground to {options.default.label.lower()}{arrow}.", *advice)
            mission = (f"{state.mission}: {state.briefing}",) if state.briefing else ()
            return Preview(heading, rows=tuple(options.rules.situation(state)), notes=(*advice, *mission))
    return options.prospect(options.orders[0]).preview if options.orders else Preview(heading)
