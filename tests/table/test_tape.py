from random import Random

import pytest

from engine.battle.commands import BLAST, Command, Measured
from engine.battle.complaint import Complaint
from engine.battle.record import Seating
from engine.board.values import replace
from engine.reports.placings import placings
from engine.ui.lengths import read_length, read_size
from tests.support import HIT, Duel, block, jern, table
from tests.table.support import play_on, started


def walled(*gear, **stats):
    """By the map, B is out of sight and out of range."""
    return Duel(
        [(jern("A", *gear, **stats), (2, 2))],
        [(jern("B"), (45, 45)), (jern("C"), (42, 45))],
        table(block(20, 20, 8, 8)),
    )


def places(duel):
    return {name: unit.at for name, unit in duel.state.units.items()}


def test_a_typed_range_and_cover_stand_in_for_the_map():
    duel = walled("Beam Cannon")
    assert duel.refusal("attack", item="Beam Cannon", target="B") == "out-of-range"
    order, before = {"item": "Beam Cannon", "target": "B"}, places(duel)
    measured = Measured(25, cover="Light", facts=("From the rear",))
    rows = dict(duel.preview("attack", measured=measured, **order).rows)
    assert rows.keys() == {"Handling", "Weapon accuracy", "Beyond short range", "Light cover: ruled", "From the rear"}
    assert duel.refusal("attack", measured=Measured(41), **order) == "out-of-range"
    step = duel.do("attack", HIT, (3, 3, 3, 3), measured=measured, **order)
    assert (step.events[0].kind, step.events[0].detail) == ("ruling", 'range 25" · cover: light · from the rear')
    assert duel["B"].life == 20 - 11 and places(duel) == before


def test_cover_alone_can_be_overruled():
    duel = Duel([(jern("A", "Beam Cannon"), (18, 24))], [(jern("B"), (30, 24))], table(block(22, 20, 4, 8)))
    assert duel.refusal("attack", item="Beam Cannon", target="B") == "no-sight"
    preview = duel.preview("attack", item="Beam Cannon", target="B", measured=Measured(cover="Heavy"))
    assert dict(preview.rows)["Heavy cover: ruled"] == "−4" and preview.line[2] == '9"'


@pytest.mark.parametrize("facts", [(), (BLAST,)])
def test_a_blast_at_a_typed_range_uses_the_map_only_if_told_to(facts):
    duel = walled("Missile Pod")
    plan = duel.rules.plan(duel.state, Command("attack", "B", "Missile Pod", measured=Measured(10, facts=facts)))
    assert plan.harm().keys() == ({"B", "C"} if facts else {"B"})


@pytest.mark.parametrize("roll", [HIT, (6, 6, 6)])
def test_a_ram_at_a_typed_speed_hurts_as_the_same_ram_on_the_map_does(roll):
    near = Duel([(jern("A", thrust=18), (5, 20))], [(jern("B"), (10, 20))])
    flown = near.rules.plan(near.state, Command("ram", "B"))
    far, measured = walled(thrust=18), Measured(closing=flown.contact.closing)
    assert far.rules.plan(far.state, Command("ram", "B", measured=measured)).harm() == flown.harm()
    before, crash = places(far), flown.passed if roll == HIT else flown.failed
    far.do("ram", roll, *((4,) * blow.damage.dice.count for blow in crash.blows), target="B", measured=measured)
    assert far["B"].life < 20 and places(far) == before


@pytest.mark.parametrize(
    ("name", "item", "measured"),
    [
        ("attack", "Punch", Measured()),
        ("attack", "Punch", Measured(closing=3)),
        ("attack", "Punch", Measured(1, cover="Total")),
        ("attack", "Punch", Measured(cover="Light", facts=("From the rear",))),
        ("ram", None, Measured(3)),
        ("aim", None, Measured(3)),
    ],
)
def test_what_the_tape_cannot_say_is_refused(name, item, measured):
    assert walled().refusal(name, item=item, target="B", measured=measured) == "not-measured"


def test_in_jags_the_tapes_inches_become_yards():
    battle = play_on(started("rooftops"), Random(1), lambda state: state.turn.unit == "Ember")
    order = next(order for order in battle.rules.orders(battle.state) if order.tape and order.bands)
    command = replace(order.at(order.targets[0]).command, measured=Measured(30, cover="−3"))
    rows = dict(battle.rules.plan(battle.state, command).preview().rows)
    assert rows["Cover: ruled"] == "−3" and f"Range: {battle.state.table.told(30)}" in rows


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("12", 12),
        (' 12.5" ', 12.5),
        ("12,5", 12.5),
        ("12 1/2 in", 12.5),
        ("3/4", 0.75),
        ("6½", 6.5),
        ("25.4CM", 10),
        ("24 yd", 6),
    ],
)
def test_a_length_is_read_as_people_type_it(text, meant):
    assert read_length(text, table()) == meant


@pytest.mark.parametrize("text", ["", "cm", "-3", "12 feet", "1.2.3", "121/2", "nan", "5000"])
def test_what_is_no_length_is_refused(text):
    with pytest.raises(Complaint):
        read_length(text, table())


def test_after_a_flight_each_displaced_model_is_listed():
    battle = Duel([(jern("A"), (10, 40))], [(jern("B"), (40, 5))]).battle()
    battle.push(Command("walk", point=(10, 38)))
    assert placings(battle.history, 0) == []
    battle.seat(Seating(battle.players, ("Blue",)))
    battle.push(Command("boost", vector=(3, -3)))
    battle.push(Command("answer", number=4))
    ((unit, way, edges),) = placings(battle.history, 1)
    assert (unit.id, way, edges) == ("A", '4.2" north-east', '13" from the west edge, 13" from the south')


@pytest.mark.parametrize(
    ("text", "meant"),
    [("4 ft", 48), ("4'", 48), ('4’6"', 54), ("4.5 Feet", 54), ("48''", 48), ("1.27 m", 50), ("127cm", 50), ("6", 6)],
)
def test_a_tables_size_may_be_in_feet_or_metres(text, meant):
    assert read_size(text, table()) == meant
