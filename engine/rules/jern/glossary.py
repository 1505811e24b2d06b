"""The rules in brief, with this battle's own numbers, for F1."""

from collections.abc import Iterator

from engine.battle.advice import Rule
from engine.battle.wording import plural, signed
from engine.board.geometry import inches
from engine.rules.jern.book import Book
from engine.rules.jern.describe import in_full
from engine.rules.jern.effects import Activation
from engine.rules.jern.numbers import House, Numbers
from engine.rules.skirmish.entries import AT_THE_TABLE, DEPLOYMENT, Entry, mission_entry, pack_entries, rules_of
from engine.rules.skirmish.spotting import HIDING

PUBLISHED: tuple[Entry, ...] = (
    ("Rolls", "3d6 at or under the score. Modifiers change the score, never the dice. A natural 3 always succeeds "
     "and an 18 always fails.", "Roll 3d6"),
    ("Power", "Strength, and the pool that weapons and powers draw on. Melee adds 1d6 for each full 5.", "Punch"),
    ("Armor", "Physical protection: the basic defensive stat.", ""),
    ("Thrust", "Speed. Move Distance is half of it, and it drives the momentum maneuvers.", "Move, Walk"),
    ("Handling", "Dexterity: it is what hits a target.", ""),
    ("Systems", "Computers, mechanisms, and doing several things at once.", ""),
    ("Health", "Power + Armor.", ""),
)  # fmt: skip


def glossary(book: Book) -> Iterator[Rule]:
    house = book.house
    items = {item.name: item for sheet in book.sheets.values() for item in sheet.items}
    beaten = "unit" if book.mission.pilots_fight_on else "Jern, with none empty for a Pilot to take,"
    level = f"the larger share of Health left. A team with no {beaten} is beaten. Drones score nothing."
    ours = (
        *pack_entries(book.packs),
        mission_entry(book.mission, level),
        DEPLOYMENT,
        *_turns(house),
        *_attacks(house),
        *_momentum(house),
        *_terrain(house),
        *_pilots(house),
        HIDING,
        *AT_THE_TABLE,
        *((name, in_full(item), item.condition.name if item.condition else "") for name, item in sorted(items.items())),
    )
    yield from rules_of("published", PUBLISHED)
    yield from rules_of("house", ours)


def building_rules(numbers: Numbers) -> Iterator[Rule]:
    published = numbers.published
    points = (
        f"A stat starts at {published.starting_stat}, and each rank costs {published.points_per_stat_rank} points. "
        f"Stats run from {published.lowest_stat} to {published.highest_stat}; a super-robot game lifts the cap."
    )
    production = (
        f"Mass Produced is about {published.mass_produced_points} points, and each rank up or down is "
        f"{published.points_per_production_rank}. Gallowglass is any agreed total. A Pilot and a "
        "Jern are each built on the full total, and some maneuvers are bought once for both."
    )
    yield from rules_of("published", (("Points", points, ""), ("Production", production, ""), *PUBLISHED[1:]))
    ours = "The catalogue, its prices, and the refund for lowering a stat are ours."
    matched = f"It allows no stat below {numbers.house.matched_lowest_stat}, and is on in most shipped scenarios."
    yield from rules_of("house", (("Gear", ours, ""), ("Matched play", matched, ""), next(_pilots(numbers.house))))


def reference(house: House) -> Iterator[Rule]:
    """For a printed page."""
    yield from rules_of("published", PUBLISHED)
    ours = (*_turns(house), *_attacks(house), *_momentum(house), *_terrain(house), *_pilots(house))
    yield from rules_of("house", (entry for entry in ours if entry[0] != "Threat"))


def _roll(stat: str, bonus: int) -> str:
    return str(Activation(stat=stat, bonus=bonus))


def _turns(house: House) -> Iterator[Entry]:
    reactions = house.reactions
    yield (
        "Initiative",
        "Each side rolls its best Systems; the best margin chooses who starts. Sides then alternate, a unit at a time.",
        "round, Systems",
    )
    yield (
        "Activation",
        f"Regain {house.recharge:.0%} of Power, walk in any number of legs, and take one action for each "
        f"{house.systems_per_action} Systems. Each weapon and item works once, unless it is rapid. Turning is free.",
        "activate, unit, turn pill, Power pool, Actions, Move, Walk, Turn, face, Systems",
    )
    yield (
        "Gear and maneuvers",
        "Pay the item's draw, and make its roll if it lists one. A condition lasts until the start or the end of its "
        "bearer's next activation, as the item says. A drone has an activation of its own.",
        "apply, restore, condition, launch, smoke",
    )
    yield (
        "Reactions",
        f"A unit makes {plural(reactions.between_activations, 'reaction')} between its activations, paid from its "
        "Power pool. Its standing order for each is Ask, Always, Never or Auto. Auto reacts when the damage saved or "
        "dealt is worth more than the Power that its next recharge will not replace.",
        "reaction, habit, Power pool",
    )
    yield (
        "Dodge",
        f"A reaction to a hit or a ram, for {reactions.dodge_draw} Power. On a roll of "
        f"{_roll('Thrust', reactions.dodge_bonus)} it takes {reactions.dodge_takes:.0%} of the damage after "
        "soak, rounded up.",
        "reaction",
    )


def _attacks(house: House) -> Iterator[Entry]:
    rules = house.attacks
    yield (
        "Attacks",
        f"Pay the draw, and roll Handling + accuracy. Beyond short range {signed(rules.long_range)}, from the rear "
        f"half {signed(rules.from_rear)}, from {inches(rules.above_by)} above {signed(rules.from_above)}, shooting "
        f"with an enemy within {inches(rules.melee_reach)} {signed(rules.engaged)}, target flew "
        f"{signed(rules.per_flight_step)} for each {inches(rules.flight_step)} (to "
        f"{signed(rules.per_flight_step * rules.most_flight_steps)}). Range runs from base edge to base edge.",
        "attack, Handling, Turn",
    )
    yield "Aim", f"An action: {signed(rules.aimed)} on the next attack. Moving or being moved loses it.", "Aimed"
    yield (
        "Damage",
        f"The weapon's dice less soak, at least {rules.least_damage}. Soak is Armor / {rules.armor_per_soak} and "
        f"any help from a Pilot, {rules.most_soak} at most, plus gear, less pierce. A blast hits friends too. At 0 "
        "Health a Jern is a wreck, which is terrain.",
        "attack, Armor, Health, wreck, card",
    )
    yield (
        "Criticals",
        f"A natural 3 deals the dice's maximum, and {rules.critical_pilot_dice}d6 to the Pilot. A natural 18 jams the "
        "weapon until an action clears it."
        if rules.criticals
        else "They are off in this battle.",
        "critical, unjam",
    )
    yield (
        "Cover",
        f"Sight respects height. Solid terrain that hides {rules.heavy_cover_hides:.0%} of the target is heavy cover, "
        f"{signed(rules.heavy_cover)}; less is light cover, {signed(rules.light_cover)}; all of it blocks the shot. "
        "Woods, smoke and other units give light cover.",
        "Light cover, Heavy cover, woods, smoke, wall, wreck, Sight",
    )
    yield (
        "Threat",
        "Each enemy adds red where it could attack from where it stands, and paler red where it could after a walk, "
        "with the Power that it will have. Point at one enemy to see its threat alone. It is a guide, not a ruling.",
        "",
    )


def _momentum(house: House) -> Iterator[Entry]:
    rules, keeps = house.momentum, house.momentum.keeps
    yield (
        "Momentum",
        f"A vector, no longer than Thrust, flown once in each activation. A Boost ({rules.boost_draw} Power, "
        f"{_roll('Thrust', rules.boost_bonus)}) adds up to Move Distance, or {rules.failed_boost:.0%} of it on a "
        "failure, and flies at once; otherwise the unit drifts as it ends. A Brake cancels "
        f"{inches(rules.brake_per_power)} for 1 Power.",
        "Boost, Brake, flight, jump, drift shot, Thrust",
    )
    yield (
        "Surfaces",
        f"After a flight a unit keeps {keeps.ground:.0%} of its momentum on ground, {keeps.road:.0%} on a road, "
        f"{keeps.water:.0%} in water, {keeps.rubble:.0%} in rubble, {keeps.ice:.0%} on ice and {keeps.vacuum:.0%} in "
        f"vacuum, whatever it is over. Under {inches(rules.stops_under)} is a stop. None of them slows a walk.",
        "ground, road, water, rubble, ice, vacuum",
    )
    yield (
        "Collisions",
        f"1d6 for each full {inches(rules.speed_per_die)} of closing speed to both parties, less soak. Mass is Power + "
        "Armor and momentum is conserved, so whoever is hit slides, and may hit something in turn. Walls and table "
        "edges stop a unit dead.",
        "collision, Ram, Momentum, shove, throw, swing",
    )
    yield (
        "Ram",
        f"An action, {rules.ram_draw} Power and the activation's flight, rolled on {_roll('Thrust', rules.ram_bonus)}. "
        f"On a success the target takes the collision and melee dice; melee dice take it no higher than "
        f"{rules.most_ram_dice}d6. The rammer takes {rules.rammer_takes:.0%} of the collision dice. A failure is a "
        "plain collision.",
        "",
    )
    yield (
        "Falls",
        f"A unit whose centre slides off a roof, or whose roof collapses, takes 1d6 for each full "
        f"{inches(rules.fall_per_die)}, less soak, and stops.",
        "fall",
    )


def _terrain(house: House) -> Iterator[Entry]:
    rules = house.terrain
    yield (
        "Heights",
        "Anyone walks onto a hill. A roof or a rock takes a Jump, or a Climb: an action, for up to the unit's own "
        f"height and {inches(rules.climb)} more. A Pilot takes the stairs of any building. Whatever "
        "slides off a roof falls.",
        "Climb, hill, building, rock, fall, From above",
    )
    yield (
        "Collapse",
        f"A weapon or a Ram may be aimed at a building, a wall or a door. Weapons hit it at "
        f"{signed(house.attacks.at_terrain)}, and it soaks {rules.soak}; a siege weapon's dice count "
        f"{rules.siege:g} times. At 0 Health it is rubble, and a Pilot inside takes {rules.collapse_dice}d6.",
        "building, wall, door, Terrain holds still",
    )
    yield (
        "Doors",
        "Opening or closing a door in reach is free. A locked one must be picked, or broken down.",
        "door, pick lock",
    )


def _pilots(house: House) -> Iterator[Entry]:
    rules, small = house.pilots, house.pilots.small
    yield (
        "Pilots",
        f"Each stat of a mounted Pilot gives {signed(rules.poor)} below {rules.poor_below}, {signed(rules.good)} from "
        f"{rules.good_from} and {signed(rules.ace)} from {rules.ace_from}: Power to recharge, Armor to soak, the rest "
        "to their own rolls.",
        "Pilot, card",
    )
    yield (
        "Pilots on foot",
        f"To mount or dismount is an action, and ends the activation. To take another team's empty Jern, roll "
        f"{_roll('Systems', rules.take_bonus)}. A Pilot ejects on {_roll('Systems', rules.eject_bonus)}, by choice "
        f"or from a wreck, and takes {rules.eject_dice}d6 on a failure. After ejecting or being taken, a "
        "unit waits for the next round.",
        "dismount, mount, eject, Empty",
    )
    yield (
        "Scale",
        f"On a Jern-scale map a Pilot's distances are {small.distances:.0%}, and it deals {small.deals:.0%} to a Jern "
        f"unless its gear is anti-Jern. A Jern attacks or rams it at {signed(small.attacked)} for "
        f"{small.takes:g} times the dice. It can walk into buildings, for heavy cover.",
        "on foot, Target on foot",
    )
    yield (
        "Hacking",
        f"An action for a Pilot on foot who touches a terminal's ring, on {_roll('Systems', rules.hack_bonus)}. The "
        "terminal then scores for its team each round, until an enemy hacks it back.",
        "hack, remote hack, terminal",
    )
