"""A unit's card."""

from engine.battle.state import Figure, Gauge, Profile
from engine.battle.wording import listed, signed
from engine.rules.jern.crewed import Crewed
from engine.rules.jern.describe import describe


def profile_of(crewed: Crewed) -> Profile:
    sheet, stats = crewed.sheet, crewed.sheet.stats
    armed = {weapon.name: weapon.describe() for weapon in crewed.weapons}
    gear = [(item.name, armed.get(item.name) or describe(item, crewed.scale) or item.text) for item in crewed.items]
    if sheet.pilot:
        gear.append((f"Pilot {sheet.pilot.name}", pilot_help(crewed)))
    built = "Drone" if sheet.kind == "drone" else sheet.role or sheet.production
    points = sheet.kind != "drone" and sheet.points_spent >= 0 and f"{sheet.points_spent} pts"

    def build(stat: str) -> float:
        return round(min(1.0, max(0.0, (stats[stat] - 8) / 10)), 2)

    looks = tuple(item.look for item in sheet.items if item.look)
    return Profile(
        listed((built, points, f"soak {crewed.soak()}", sheet.pilot and sheet.pilot.name), " · "),
        tuple((stat.title(), rank) for stat, rank in stats.items()),
        (
            Gauge("health", "Health", sheet.health, "good"),
            Gauge("pool", "Power pool", stats["power"], "power"),
            Gauge("move", "Move", crewed.move, "move"),
            Gauge("actions", "Actions", crewed.actions, "action"),
        ),
        tuple(gear),
        Figure(build("armor"), build("thrust"), build("systems"), looks, sheet.kind, sheet.paint, sheet.photo),
    )


def pilot_help(crewed: Crewed, goal: bool = False) -> str:
    pilots = crewed.house.pilots
    none = f"nothing yet; a stat of {pilots.good_from} gives {signed(pilots.good)}" if goal else "no modifiers"
    helps = {"power": "recharge", "armor": "soak"}
    bonuses = ((helps.get(stat, stat.title()), crewed.pilot_bonus(stat)) for stat in crewed.sheet.stats)
    return listed(f"{what} {signed(bonus)}" for what, bonus in bonuses if bonus) or none
