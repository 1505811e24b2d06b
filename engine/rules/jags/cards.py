"""A character's card."""

from engine.battle.state import Figure, Gauge, Profile
from engine.battle.wording import listed
from engine.board.geometry import yards
from engine.rules.jags.character import Character
from engine.rules.jags.numbers import House
from engine.rules.jags.tables import LEAST_DP, STATS


def profile_of(sheet: Character, house: House) -> Profile:
    form, stats = sheet.form, sheet.stats
    armor = (sheet.reduction or sheet.pen_defense) and f"armor {sheet.reduction}/{sheet.pen_defense}"
    attacks = {each.name: each.describe() for each in sheet.attacks}
    traits = {
        cost.name: cost.effect or cost.about for cost in sheet.costs if cost.points >= 0 and cost.name not in attacks
    }
    spare = (Gauge("field", "Field", sheet.field, "move", True), Gauge("adp", "ADP", sheet.adp, "action", True))
    held = (attack.look for attack in sheet.attacks)
    return Profile(
        listed((form.role, f"{sheet.budget} AP", armor, f"moves {yards(sheet.move(house))}"), " · "),
        tuple((stat.upper(), stats[stat]) for stat in STATS[:6]),
        (
            Gauge("dp", "DP", sheet.dp, "good", least=LEAST_DP),
            Gauge("rea", "REA", stats["rea"], "power"),
            *(each for each in spare if each.full),
        ),
        tuple((attacks | traits).items()),
        Figure(
            round(min(1.0, max(0.0, (stats["bld"] - 8) / 12 + (stats["str"] - 10) / 50)), 2),
            parts=(*(f"{value} {key}" for key, value in form.looks), *held),
            shape="person",
            paint=form.paint or "",
            photo=form.photo or "",
        ),
    )
