"""The rules in brief, with this battle's own numbers, for the help screen."""

from engine.battle.preview import signed
from engine.battle.ruleset import Rule
from engine.board.geometry import inches
from engine.rules.jern.numbers import House


def summary(house: House) -> list[Rule]:
    attacks, momentum, pilots = house.attacks, house.momentum, house.pilots
    published = {
        "Rolls": "3d6 at or under the score. A natural 3 always succeeds and an 18 always fails.",
        "Stats": "Health is Power + Armor. Move Distance is half of Thrust. Melee adds 1d6 for each 5 Power.",
    }
    ours = {
        "Winning": "After each round, the side with most Jern touching an objective's ring scores it. "
        "Lead after the last round, or wreck every enemy.",
        "Initiative": "Each side rolls its best Systems; the better margin chooses who starts. Sides then alternate.",
        "Activation": f"Regain {house.recharge:.0%} of Power, walk in any number of legs, and take one action "
        f"for each {house.systems_per_action} Systems. A weapon attacks once, unless it is rapid.",
        "Attacks": f"Roll Handling + accuracy. Aimed {signed(attacks.aimed)}, long range "
        f"{signed(attacks.long_range)}, cover {signed(attacks.light_cover)} or {signed(attacks.heavy_cover)}, "
        f"rear {signed(attacks.from_rear)}, target flew {signed(attacks.per_flight_step)} for each "
        f"{inches(attacks.flight_step)} (to {signed(attacks.per_flight_step * attacks.most_flight_steps)}), "
        f"from above {signed(attacks.from_above)}, shooting in melee {signed(attacks.engaged)}.",
        "Damage": f"The weapon's dice less soak, at least {attacks.least_damage}. Soak is Armor / "
        f"{attacks.armor_per_soak} less pierce. A blast hits friends too."
        + " A natural 3 deals the most; an 18 jams."
        * attacks.criticals,
        "Momentum": f"Boost adds up to Move Distance and flies. {momentum.keeps.ground:.0%} is kept, and is flown "
        f"again next activation unless you Brake. Collisions deal 1d6 for each {inches(momentum.speed_per_die)} "
        "of closing speed to both; a Ram adds the melee dice. A Jump is a Boost over everything.",
        "Pilots": f"Each stat gives {signed(pilots.poor)} below {pilots.poor_below}, {signed(pilots.good)} from "
        f"{pilots.good_from} and {signed(pilots.ace)} from {pilots.ace_from}: to recharge, soak, or its own rolls.",
    }
    return [
        Rule(topic, text, standing)
        for standing, rules in (("published", published), ("house", ours))
        for topic, text in rules.items()
    ]
