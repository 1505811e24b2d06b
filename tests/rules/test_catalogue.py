"""Each shipped item, put to use."""

import pytest

from engine.board.table import Objective
from engine.files.jern.rules import shipped_rules
from tests.support import HIT, MISS, Duel, block, jern, table, walker

ITEMS = {item.name: item for item in shipped_rules().catalogue.items}
CHECKS = {}
TERMINAL = table(objectives=(Objective("Mast", (5, 26), 3),))


def shows(name):
    def register(check):
        CHECKS[name] = check
        return check

    return register


def armed(name, gap=4, board=None, friends=(), foe=None, on_foot=False, stats=(), pilot=None, **more):
    """A has the item, and the least that it needs. B has 20 Health and soaks 3."""
    item = ITEMS[name]
    on_foot = on_foot or item.owner == "pilot"
    stats = (item.needs.given() if item.needs else {}) | dict(stats)
    unit = walker("A", name, **stats) if on_foot else jern("A", name, pilot=pilot, **stats)
    board = board or table(scale="pilot" if on_foot and not foe else "jern")
    foe = foe or (walker("B") if board.scale == "pilot" else jern("B"))
    apart = sum(0.5 if each.kind == "pilot" else 1.5 for each in (unit, foe))
    return Duel([(unit, (5, 20)), *friends], [(foe, (5 + apart + gap, 20))], board, **more)


def hit(duel, name, *dice):
    """What B loses, and how far east it goes."""
    before = duel["B"]
    duel.do("attack", HIT, *dice, item=name, target="B")
    return before.life - duel["B"].life, round(duel["B"].at[0] - before.at[0], 1)


def struck(name, weapon, gap, **more):
    """B has attacked A, who has the item, and hit."""
    duel = armed(name, gap, foe=jern("B", *[weapon] * (weapon != "Punch")), **more)
    duel.turn_of("B")
    duel.do("attack", HIT, item=weapon, target="A")
    return duel


def test_there_are_forty_or_more_of_all_four_kinds_and_each_has_a_check():
    assert len(ITEMS) >= 40 and {item.owner for item in ITEMS.values()} == {"jern", "pilot", "either", "both"}
    assert CHECKS.keys() == ITEMS.keys()


@pytest.mark.parametrize("name", ITEMS)
def test_an_item_does_what_it_says(name):
    CHECKS[name](name)


@shows("Assault Rifle")
def fires_twice(name):
    duel = armed(name)
    assert hit(duel, name, (3, 3)) == hit(duel, name, (3, 3)) == (5, 0)


@shows("Scattergun")
def knocks_back_and_is_not_hampered_up_close(name):
    duel = armed(name, 0.5)
    assert "Enemy in melee reach" not in duel.modifiers(name)
    assert hit(duel, name, (3, 3, 3)) == (6, 2)


@shows("Sniper Rifle")
def reaches_far_but_only_before_moving(name):
    assert hit(armed(name, 35), name, (3, 3, 3)) == (8, 0)
    duel = armed(name)
    duel.do("walk", point=(5, 21))
    assert duel.refusal("attack", item=name, target="B") == "has-moved"


@shows("Flamer")
def ignores_cover_and_slows_the_recharge(name):
    duel = armed(name, board=table(block(8, 10, 1, 20, "woods")))
    assert duel.modifiers(name) == {"Handling": "10"}
    hit(duel, name, (3, 3))
    duel.set("B", {"pool": 0})
    duel.turn_of("B")
    assert duel["B"].meters["pool"] == 5 - 4


@shows("Beam Cannon")
def pierces_for_six_power(name):
    duel = armed(name, 30)
    assert (hit(duel, name, (3, 3, 3, 3)), duel["A"].meters["pool"]) == ((11, 0), 4)


@shows("Railgun")
def knocks_back_and_recoils(name):
    duel = armed(name)
    assert (hit(duel, name, (3, 3, 3)), duel["A"].momentum) == ((9, 4), (-3, 0))


@shows("Missile Pod")
def blasts_everyone_near(name):
    duel = armed(name, 10, friends=[(jern("C"), (18, 24))])
    assert (hit(duel, name, (4, 4)), duel["C"].life, duel["C"].at) == ((5, 3), 15, (18, 27))


@shows("Siege Mortar")
def deals_double_to_terrain(name):
    duel = armed(name, 20, table(block(15, 5, 5, 5, health=None)))
    duel.point(name, (17, 7), HIT, (3, 3, 3))
    assert duel.state.table.terrain[0].damage == 2 * 9 - 2


@shows("Harpoon")
def pulls(name):
    assert hit(armed(name, 8), name, (4,)) == (3, -6)


@shows("Ion Projector")
def drains_power(name):
    duel = armed(name)
    assert (hit(duel, name, (2,)), duel["B"].meters["pool"]) == ((2, 0), 4)


@shows("Rocket Fist")
def punches_from_afar(name):
    assert hit(armed(name, 8), name, (3, 3, 3, 3)) == (9, 6)


@shows("Pistol")
def costs_no_power(name):
    duel = armed(name, 0.5)
    assert duel.modifiers(name) == {"Handling": "10"}
    assert (hit(duel, name, (4, 4)), duel["A"].meters["pool"]) == ((5, 0), 10)


@shows("Grenades")
def go_over_a_wall_that_a_friend_sees_past(name):
    duel = armed(name, 5, table(block(7, 15, 1, 8, "wall"), scale="pilot"), [(walker("C"), (11, 10))])
    assert hit(duel, name, (3, 3, 3)) == (6, 3)


@shows("Anti-Jern Rocket")
def is_not_quartered(name):
    assert hit(armed(name, foe=jern("B")), name, (4, 4, 4)) == (11, 0)


@shows("Beam Sabre")
def adds_a_die_and_pierces(name):
    assert hit(armed(name, 1), name, (3, 3, 3)) == (8, 0)


@shows("Impact Hammer")
def sends_its_target_flying(name):
    assert hit(armed(name, 1), name, (3, 3, 3)) == (6, 7)


@shows("Shock Lance")
def reaches_and_stuns_for_one_activation(name):
    duel = armed(name, 3)
    hit(duel, name, (3, 3))
    for actions in (1, 2):
        duel.turn_of("B")
        assert duel["B"].meters["actions"] == actions


@shows("Combat Knife")
def stabs_twice(name):
    duel = armed(name, 1)
    assert hit(duel, name, (3, 3)) == hit(duel, name, (3, 3)) == (6, 0)


@shows("Limpet Charge")
def cracks_a_jern_once(name):
    duel = armed(name, 1, foe=jern("B"))
    assert hit(duel, name, (3, 3, 3, 3)) == (12, 0)
    assert duel.refusal("attack", item=name, target="B") == "no-shots"


@shows("Flight Pack")
def clears_any_height(name):
    duel = armed(name, 20, table(block(7, 0, 1, 48, height=50)))
    duel.point("Fly", (20, 20), HIT)
    assert duel["A"].at == (10.5, 20)


@shows("Jump Jets")
def clears_six_inches(name):
    for height, x in ((6, 10), (7, 5.5)):
        duel = armed(name, 20, table(block(7, 0, 1, 48, height=height)))
        duel.point("Jump", (20, 20), HIT)
        assert duel["A"].at == (x, 20)


@shows("Grapple Line")
def swings_round_a_corner(name):
    duel = armed(name, 20, table(block(8, 0, 0.5, 20)), stats={"thrust": 16})
    duel.point(name, (12, 16), HIT)
    assert duel["A"].at == pytest.approx((12, 16), abs=0.1)


@shows("Shove")
def pushes_straight_back(name):
    duel = armed(name, 1)
    duel.do("shove", (4, 4, 4), target="B")
    assert (duel["B"].at, duel["B"].momentum) == ((16, 20), (3.5, 0))


@shows("Throw")
def hurls_any_way(name):
    duel = armed(name, 1, stats={"armor": 7})
    duel.point(name, (5, 40), HIT, (3, 3, 3), target="B")
    assert (duel["B"].at, duel["B"].life) == ((5, 32.02), 14)


@shows("Drift Shot")
def shoots_in_flight_for_no_action(name):
    duel = Duel([(jern("A", name, "Assault Rifle", thrust=14), (5, 20))], [(jern("B"), (15, 24))])
    duel.point(name, (5, 27), HIT, HIT, (4, 4), target="B")
    assert (duel["A"].at, duel["B"].life) == ((5, 27), 13)
    assert (duel["A"].meters["actions"], duel["A"].meters["pool"]) == (2, 6)


@shows("Ram Prow")
def adds_a_die_to_a_ram(name):
    preview = armed(name, 2).preview("ram", target="B")
    assert (preview.total[1], preview.impacts[0].label) == ("11", "4d6")


@shows("Ballast")
def is_harder_to_move(name):
    duel = armed(name, 1, foe=jern("B", "Shove"))
    duel.turn_of("B")
    duel.do("shove", HIT, target="A")
    assert duel["A"].at == (1.5, 20)


@shows("Shock Absorbers")
def soften_collisions_and_ignore_falls(name):
    duel = armed(name, 20, table(block(8, 0, 1, 48)))
    duel.do("boost", HIT, (6,), vector=(5, 0))
    roof = armed(name, 20, table(block(2, 17, 6, 6)))
    roof.do("boost", HIT, vector=(5, 0))
    assert (duel["A"].life, roof["A"].life, roof["A"].elevation) == (19, 20, 0)


@shows("Vector Thrusters")
def steer_and_brake_better(name):
    duel = armed(name)
    assert duel.preview("boost", vector=(0, 3)).total[1] == "14"
    duel.set("A", momentum=(0, 8))
    duel.do("brake")
    assert duel["A"].momentum == (0, 2)


@shows("Parry")
def cancels_a_blow(name):
    duel = struck(name, "Punch", 1)
    duel.answer(name, (3, 3, 3))
    assert (duel["A"].life, duel["A"].meters["pool"]) == (20, 8)


@shows("Overwatch")
def shoots_a_mover(name):
    duel = Duel([(jern("B"), (25, 20))], [(jern("A", name, "Assault Rifle"), (5, 20))])
    duel.do("walk", point=(20, 20))
    step = duel.answer(name, (3, 3, 3), (4, 4))
    assert (duel["B"].life, duel["A"].meters["pool"]) == (13, 8)
    assert [roll.score for event in step.events for roll in event.rolls] == [10 + 1 - 2, None]


@shows("Point Defence")
def shoots_missiles_down(name):
    duel = struck(name, "Missile Pod", 10)
    duel.answer(name, HIT)
    assert (duel["A"].life, duel["A"].at) == (20, (5, 20))


@shows("Barrier Field")
def lets_a_quarter_through(name):
    duel = struck(name, "Beam Cannon", 10)
    duel.answer(name, HIT, (5, 5, 5, 6))
    assert duel["A"].life == 25 - 5


@shows("Lock-On")
def helps_everyone_hit(name):
    duel = armed(name, friends=[(jern("C"), (12, 23.5))])
    duel.do("apply", HIT, item=name, target="B")
    duel.turn_of("C")
    assert duel.modifiers("Punch")["Target Locked"] == "+3"


@shows("Jammer")
def spoils_aim_and_reactions(name):
    duel = armed(name, 1, dodges=True)
    duel.do("apply", HIT, item=name, target="B")
    assert hit(duel, "Punch", (3, 3)) == (3, 0)
    duel.turn_of("B")
    assert duel.modifiers("Punch", "A")["Scrambled"] == "−4"


@shows("Repair Rig")
def mends_a_friend_up_to_full(name):
    for health, after in ((5, 17), (18, 20)):
        duel = armed(name, friends=[(jern("C"), (5, 25))])
        duel.set("C", {"health": health})
        duel.do("restore", HIT, (4, 4, 4), item=name, target="C")
        assert duel["C"].life == after


@shows("Gun Drone")
def launches_a_second_gun(name):
    duel = armed(name)
    duel.point(name, (5, 30), HIT)
    assert duel.order(name).refusal == "Launched"
    duel.turn_of(name)
    assert hit(duel, "Assault Rifle", (4, 4)) == (7, 0)


@shows("Spotter Drone")
def launches_a_lock_on(name):
    duel = armed(name)
    duel.point(name, (5, 30), HIT)
    duel.turn_of(name)
    duel.do("apply", HIT, item="Lock-On", target="B")
    assert duel["B"].conditions == ("Locked",)


@shows("Cloak")
def hides_until_its_next_activation(name):
    duel = armed(name, 1)
    duel.do("apply", HIT, item=name)
    duel.turn_of("B")
    assert duel.modifiers("Punch", "A")["Target Cloaked"] == "−4"
    duel.turn_of("A")
    assert duel["A"].conditions == ()


@shows("Co-processor")
def gives_an_action(name):
    assert armed(name)["A"].meters["actions"] == 3


@shows("Thermal Sight")
def sees_through_smoke(name):
    assert armed(name, 1, table(block(6.8, 10, 0.4, 20, "smoke"))).modifiers("Punch") == {"Handling": "10"}


@shows("Uplink Antenna")
def hacks_from_the_cockpit(name):
    duel = armed(name, board=TERMINAL, mission="uplink")
    duel.do("remote hack", (4, 4, 3))
    assert duel.rules.holder(duel.state, 0) == "Blue"


@shows("Smoke Launcher")
def gives_cover_until_the_next_round_ends(name):
    duel = armed(name, 12, foe=jern("B", "Assault Rifle"))
    duel.point(name, (12, 20))
    duel.turn_of("B")
    assert duel.modifiers("Assault Rifle", "A")["Light cover: smoke"] == "−2"
    duel.do("end")
    assert duel.state.table.terrain
    for each in "AB":
        duel.turn_of(each)
    duel.do("end")
    assert not duel.state.table.terrain


@shows("Heavy Plating")
def trades_speed_for_armor(name):
    unit = armed(name)["A"]
    assert (unit.life, unit.meters["move"]) == (23, 4)


@shows("Ablative Armor")
def adds_health(name):
    assert armed(name)["A"].life == 25


@shows("Tower Shield")
def soaks_one_more(name):
    assert hit(armed("Assault Rifle", foe=jern("B", name)), "Assault Rifle", (3, 3)) == (4, 0)


@shows("Roller Feet")
def walk_further(name):
    duel = armed(name)
    duel.point("Walk", (5, 40))
    assert duel["A"].at == (5, 27)


@shows("Auxiliary Reactor")
def recharges_faster(name):
    duel = armed(name)
    duel.set("A", {"pool": 0})
    duel.turn_of("A")
    assert duel["A"].meters["pool"] == 8


@shows("Capacitor")
def refills_the_pool_once(name):
    duel = armed(name)
    duel.set("A", {"pool": 1})
    duel.do("restore", item=name)
    assert (duel["A"].meters["pool"], duel["A"].meters["actions"]) == (9, 2)
    duel.turn_of("A")
    assert duel.refusal("restore", item=name) == "used-up"


@shows("Overdrive")
def buys_an_action_and_two_inches_for_now(name):
    duel = armed(name)
    duel.do("apply", HIT, item=name)
    assert (duel["A"].meters["actions"], duel["A"].meters["move"]) == (3, 7)
    duel.turn_of("A")
    assert (duel["A"].meters["actions"], duel["A"].meters["move"]) == (2, 5)


@shows("Ejector Seat")
def makes_ejecting_safer(name):
    duel = armed(name, pilot={})
    duel.point("Eject", (5, 26), (5, 5, 4))
    assert duel["A's Pilot"].life == 20


@shows("Combat Instinct")
def wins_the_initiative(name):
    duel = armed(name)
    duel.turn_of("B")
    duel.do("end")
    duel.do("initiative", (4, 4, 3), (4, 3, 3))
    assert duel.state.turn.side == "Blue"


@shows("Evasive")
def dodges_better(name):
    duel = struck(name, "Assault Rifle", 5, dodges=True)
    duel.answer("Dodge", (5, 4, 4), (6, 5))
    assert duel["A"].life == 20 - 5


@shows("Martial Arts")
def adds_a_melee_die(name):
    assert hit(armed(name, 1), "Punch", (3, 3, 3)) == (6, 0)


@shows("Brace")
def soaks_three_more(name):
    duel = armed(name, 1)
    duel.do("apply", HIT, item=name)
    duel.turn_of("B")
    duel.do("attack", HIT, (5, 5), item="Punch", target="A")
    assert duel["A"].life == 20 - 4


@shows("Rally")
def spurs_a_friend(name):
    duel = armed(name, friends=[(jern("C"), (12, 23.5))])
    duel.do("apply", HIT, item=name, target="C")
    duel.turn_of("C")
    assert (duel.modifiers("Punch")["Rallied"], duel["C"].meters["move"]) == ("+2", 7)


@shows("Lockpicking")
def opens_a_locked_door_on_handling_plus_two(name):
    door = block(6, 19, 0.4, 2, "door", locked=True)
    for faces, opened in (((4, 4, 4), True), ((4, 4, 5), False)):
        duel = armed(name, board=table(door, scale="pilot"))
        duel.do("pick lock", faces, piece=door.id)
        assert duel.state.table.terrain[0].open == opened


@shows("Codebreaker")
def hacks_better(name):
    duel = armed(name, board=table(objectives=(Objective("Mast", (5, 22), 3),), scale="pilot"), mission="uplink")
    duel.do("hack", (4, 4, 5))
    assert duel.rules.holder(duel.state, 0) == "Blue"


@shows("Medkit")
def mends_a_pilot_and_is_not_wasted_on_a_failure(name):
    duel = armed(name)
    duel.set("A", {"health": 5})
    for dice in ([MISS], [HIT, (1, 1)], [HIT, (2, 2)]):
        duel.do("restore", *dice, item=name, target="A")
        duel.turn_of("A")
    assert (duel["A"].life, duel.refusal("restore", item=name, target="A")) == (11, "used-up")


@shows("Four Arms")
def claws_twice(name):
    duel = armed(name, 1)
    assert hit(duel, name, (3, 3, 3)) == hit(duel, name, (3, 3, 3)) == (6, 0)


@shows("Six Arms")
def claws_twice_and_harder_from_further(name):
    duel = armed(name, 2)
    assert hit(duel, name, (2, 2, 2, 1)) == hit(duel, name, (2, 2, 2, 1)) == (7, 0)


@shows("Psychic Scream")
def paralyses_a_human_for_one_activation_and_nothing_else(name):
    duel = armed(name, 11, table(block(17.7, 19, 0.4, 2, "door"), scale="pilot"))
    duel.do("apply", HIT, item=name, target="B")
    duel.turn_of("B")
    assert (duel["B"].conditions, duel["B"].meters["actions"], duel["B"].meters["move"]) == (("Paralysed",), 0, 0)
    assert [order.role for order in duel.rules.orders(duel.state) if not order.refusal] == ["proceed"]
    duel.do("end")
    assert duel["B"].conditions == ()
    for foe in (jern("B"), walker("B", "Four Arms")):
        assert armed(name, 2, foe=foe).refusal("apply", item=name, target="B") == "no-target"
