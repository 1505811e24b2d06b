"""A bot battle on any map, checked command by command. Apart from the tests, so that workers spawn."""

from contextlib import suppress
from functools import cache
from random import Random

from engine.battle.complaint import Complaint
from engine.battle.record import read_record
from engine.battle.ruleset import forecast
from engine.battle.wording import plain
from engine.files.forces import Force, load_pair
from engine.files.library import Library
from engine.files.lineups import SIDE_NAMES, Seat
from engine.files.maps.map_file import load_map
from engine.files.missions import load_mission
from engine.files.scenarios import load_lineup
from engine.play.battle import Battle
from engine.play.verify import first_difference
from tests.support import assert_at_rest


@cache
def shelf():
    library = Library()
    lineups = [load_lineup(path, library) for path in library.of_game("jags", "scenario")]
    missions = [load_mission(path, library) for path in library.paths("mission")]
    return (
        library,
        lineups,
        [load_pair(path, library) for path in library.paths("jags")],
        missions,
        list(map(load_map, library.paths("map"))),
    )


def any_battle(seed):
    """Even seeds are a shipped scenario as it stands."""
    (library, lineups, people, missions, maps), chance = shelf(), Random(seed)
    while True:
        lineup = chance.choice(lineups)
        with suppress(Complaint):
            if seed % 2:
                sides = SIDE_NAMES[: chance.choice((2, 2, 3, 4))]
                seats = tuple(
                    Seat(name, "", Force(tuple(chance.choices(people, k=chance.randint(1, 6 // len(sides))))))
                    for name in sides
                )
                lineup = lineup.changed(table=chance.choice(maps), briefing=chance.choice(missions)).with_seats(seats)
            bots = {seat.name: chance.choice(("greedy", "greedy", "random")) for seat in lineup.seats}
            return Battle.new(lineup.staged(library), seed, bots)


def play_and_check(folder, seed):
    """Returns the commands and the kinds of event that it had."""
    battle, path = any_battle(seed), folder / f"{seed}.battle"
    battle.play_out()
    path.write_bytes(battle.record())
    record, history = read_record(path), battle.history
    assert history.state.outcome and record.history.state == history.state and first_difference(record) is None
    for before, step, after in zip(history.states, history.steps, history.states[1:], strict=False):
        assert all(unit.meters["rea"] >= 0 for unit in after.units.values())
        preview = forecast(battle.rules, before, step.command).preview()
        if preview.total:
            assert preview.total[1] == plain(next(roll.score for event in step.events for roll in event.rolls))
        for ghost in preview.ghosts:
            assert after.units[ghost.unit].at == ghost.path[-1]
            assert_at_rest(after.table, after.bases())
        for name, cost in preview.spends.items():
            assert before.in_question.meters[name] - cost == after.units[before.in_question.id].meters[name]
    return {step.command.option or step.command.name for step in history.steps} | {
        event.kind for event in history.events()
    }
