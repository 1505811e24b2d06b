"""Bot battles on any map with any forces, checked command by command. Apart from the tests, so that workers spawn."""

from contextlib import suppress
from functools import cache
from random import Random

from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.record import read_record
from engine.battle.ruleset import forecast
from engine.files.forces import Force, load_pair
from engine.files.library import Library
from engine.files.lineups import SIDE_NAMES, Seat
from engine.files.maps.map_file import load_map
from engine.files.missions import load_mission
from engine.files.scenarios import load_lineup
from engine.play.battle import Battle
from engine.play.verify import first_difference
from tests.support import assert_at_rest

# Orders whose preview ends where they do. The first few have other ghosts for a failed roll.
TWO_WAYS = ("boost", "jump", "swing", "drift shot")
SHOWN = (*TWO_WAYS, "ram", "attack", "shove", "throw", "walk", "climb", "end", "dismount", "launch", "deploy")


@cache
def shelf():
    library = Library()
    pairs = [load_pair(path, library) for path in library.paths("jern", "pilot")]
    return library, pairs, [load_map(path) for path in library.paths("map")]


def any_battle(mission, seed):
    library, pairs, maps = shelf()
    chance, briefing = Random(f"{mission} {seed}"), load_mission(library.find(mission, "mission"), library)
    lineup = load_lineup(library.find("duel", "scenario"), library)
    while True:
        sides = SIDE_NAMES[: chance.choice((2, 2, 2, 3, 4))]
        forces = {name: Force(tuple(chance.sample(pairs, chance.randint(1, 6 // len(sides))))) for name in sides}
        seats = (
            Seat(name, "", forces[name], chance.choice(("", "a", "b")), chance.choice(("greedy", "random")))
            for name in sides
        )
        # Not every force can go to every map.
        with suppress(Complaint):
            chosen = lineup.changed(
                table=maps[chance.randrange(len(maps))], briefing=briefing, rounds=briefing.mission.rounds
            )
            return Battle.new(chosen.with_seats(tuple(seats)).staged(library), seed, {})


def play_and_check(mission, folder, seed):
    """Returns the names of the commands given."""
    battle = any_battle(mission, seed)
    battle.play_out()
    check(battle, folder / f"{seed}.battle")
    return {step.command.name for step in battle.history.steps}


def check(battle, path):
    history = battle.history
    assert history.state.outcome
    path.write_bytes(battle.record())
    record = read_record(path)
    assert record.history.state == battle.state and first_difference(record) is None
    for number, step in enumerate(history.steps):
        before, after = history.states[number : number + 2]
        # A Drift Shot stops for its question in mid-air.
        aloft = after.question and step.command.name == "drift shot"
        if not aloft and any(change.at for event in step.events for change in event.units.values()):
            assert_at_rest(after.table, after.bases())
        pools = ((unit.meters, unit.profile.gauges[1]) for unit in after.units.values())
        assert all(0 <= meters[pool.meter] <= pool.full for meters, pool in pools)
        if step.command.name != "answer":
            check_preview(battle, before, step, after)


def check_preview(battle, before, step, after):
    """What was shown is what happens."""
    name, preview = step.command.name, forecast(battle.rules, before, step.command).preview()
    tests = [roll for event in step.events for roll in event.rolls if roll.score is not None]
    if preview.total:
        assert preview.total[1] == str(tests[0].score)
    if name == "brake":
        # Its ghosts show the drift that is left, which ending the activation flies.
        assert preview.ghosts == battle.rules.plan(after, Command("end")).preview().ghosts
    kinds = {event.kind for event in step.events}
    if name in SHOWN and kinds.isdisjoint(("ask", "reaction", "collapse")):
        failed = name != "ram" and bool(preview.total) and not tests[0].passed
        shown = {ghost.unit: ghost.path[-1] for ghost in preview.ghosts if ghost.unlucky == failed}
        moved = {name for name, unit in after.units.items() if unit.at != before.units[name].at}
        assert {name: after.units[name].at for name in shown} == shown
        assert all(name in shown or before.units[name].carrier for name in moved)
