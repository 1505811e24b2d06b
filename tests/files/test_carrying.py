"""A force from one battle to the next."""

from engine.battle.record import Setup
from engine.files.carrying import save_survivors
from engine.files.filing import save_force
from engine.files.forces import Force, load_force
from engine.files.library import Library
from engine.rules.skirmish.entrant import Entrant
from tests.support import HIT, MISS, Duel, jern, table, walker

GUN = {"item": "Assault Rifle", "target": "B"}


def saved(duel, side="Orange"):
    return save_survivors("jern", Setup(1, {}, duel.start, duel.rules.book.stored()), duel.state, side)


def carried(duel, side="Orange"):
    force = load_force(saved(duel, side), Library())
    pairs = [(p.sheet.name, p.damage, p.sheet.pilot and p.sheet.pilot.name, p.pilot_damage) for p in force.pairs]
    return pairs, force.lost


def battered(*others, **more):
    return Duel([(jern("A", "Assault Rifle"), (5, 20))], [(jern("B", "Shove", pilot={}), (15, 20)), *others], **more)


def test_damage_and_gear_go_on_to_the_next_battle():
    duel = battered()
    duel.do("attack", (1, 1, 1), (4,), **GUN)
    duel.set("B", {"health": 13})
    assert carried(duel) == ([("B", 7, "B's Pilot", 4)], ())
    assert load_force(saved(duel), Library()).pairs[0].sheet.pilot.shared[0].name == "Shove"


def test_a_wreck_is_patched_up_to_half_and_its_ejected_pilot_returns_to_it():
    duel = battered()
    duel.set("B", {"health": 1})
    duel.do("attack", HIT, (1, 1), MISS, (2, 2, 2), **GUN)
    assert carried(duel) == ([("B", 10, "B's Pilot", 6)], ())


def test_a_lost_pilot_is_replaced_by_a_spare_one_or_a_recruit():
    for spare, pilot in (([], "Recruit"), ([(walker("Spare"), (40, 40))], "Spare")):
        duel = battered(*spare)
        duel.set("B's Pilot", {"health": 0})
        assert carried(duel) == ([("B", 0, pilot, 0)], ("B's Pilot",))


def test_a_taken_jern_changes_hands():
    duel = Duel([(jern("A", pilot={}), (5, 20)), (jern("NPC"), (5, 40))], [(walker("T"), (7.5, 20))])
    duel.point("Dismount", (0, 20))
    duel.turn_of("T")
    duel.do("mount", HIT, target="A")
    assert carried(duel) == ([("A", 0, "T", 0)], ())
    assert carried(duel, "Blue") == ([("NPC", 0, None, 0), ("A's Pilot", 0, None, 0)], ("A",))


def test_the_jern_that_waited_outside_goes_on_too():
    duel = Duel([(walker("A"), (5, 20))], [(jern("B", pilot={}), (15, 20))], table(scale="pilot"))
    duel.set("B's Pilot", {"health": 5})
    assert carried(duel) == ([("B", 0, "B's Pilot", 15)], ())


def test_two_builds_of_one_name_are_both_kept():
    force = Force((Entrant(jern("Twin")), Entrant(jern("twin", armor=15)), Entrant(jern("Twin"))), "Twins")
    assert [pair.sheet.health for pair in load_force(save_force(force, Library()), Library()).pairs] == [20, 25, 20]


def test_saving_never_replaces_a_different_force_and_never_repeats_the_same_one():
    duel = battered()
    first = saved(duel)
    assert saved(duel) == first
    duel.set("B", {"health": 13})
    assert saved(duel) != first and load_force(first, Library()).pairs[0].damage == 0
