"""Generated inputs. Each maker takes a folder and a Random, for `Run.made`, and returns a path."""

from pathlib import Path

import yaml

from engine.battle.commands import Command
from engine.board.values import replace
from engine.bots import greedy
from engine.files.library import Library
from engine.files.scenarios import load_scenario
from engine.play.battle import Battle


def loaded(reference):
    library = Library()
    return load_scenario(library.find(str(reference), "scenario"), library)


def scenario_of(run, name):
    """A shipped scenario or `imported`, or at ten times, its forces five times over on a large table."""
    if name == "imported":
        return run.made(imported_scenario)
    return run.made(large_scenario, name) if run.large else name


def hot_seat(reference, seed):
    return Battle.new(replace(loaded(reference), bots={}), seed, {})


def endless(reference, seed):
    battle = hot_seat(reference, seed)
    return Battle(battle.header, replace(battle.setup, start=replace(battle.state, last_round=10**6)))


def keep_going(battle, give):
    """The referee takes back an ending, and heals whoever is hurt."""
    if battle.state.outcome:
        give(Command("rule rewind"))
    state = battle.state
    for unit in state.standing() if state.active and not state.question else ():
        if unit.life_share < 0.7:
            give(Command("rule meter", unit.id, unit.profile.gauges[0].meter, number=int(unit.full_life)))


def large_scenario(folder, chance, name):
    """Ten times the usual: 60 units and 400 pieces of terrain."""
    like = loaded(name).start
    cells = chance.sample([(x, y) for x in range(2, 148, 6) for y in range(16, 134, 6)], 400)
    terrain = [
        {"kind": chance.choice(("building", "wall", "woods", "water")), "rect": [x, y, chance.uniform(1, 2.6), 2]}
        for x, y in cells
    ]
    zones = [{"name": "South", "rect": [0, 138, 150, 12]}, {"name": "North", "rect": [0, 0, 150, 12]}]
    objectives = [{"name": str(x), "at": [x, 75]} for x in range(15, 150, 30)]
    units = [unit.name for side in like.sides for unit in like.force(side.name)] * 5
    sides = [
        {"name": name, "zone": zone["name"], "units": units}
        for name, zone in zip(("Blue", "Orange"), zones, strict=True)
    ]
    files = {
        "field": {
            "kind": "map",
            "size": [150, 150],
            "scale": like.table.scale,
            "terrain": terrain,
            "zones": zones,
            "objectives": objectives,
        },
        "large": {"kind": "scenario", "map": "field", "rounds": 7, "sides": sides},
    }
    for stem, content in files.items():
        Path(folder, f"{stem}.yaml").write_text(yaml.safe_dump({"name": stem, **content}))
    return folder / "large.yaml"


def imported_scenario(folder, chance):
    """An inch to the square, so that as many walls as can be are near each unit. The sides start 14" apart."""
    # Not at the top, where Pillow would count towards every battle's memory.
    from engine.files.maps.vtt import import_vtt
    from engine.files.saving import save_as
    from tests.bench.dungeon import export

    keys, like = import_vtt(export(folder, chance, "JPEG", 50), 1).keys, loaded("crossroads").start
    keys["zones"] = [{"name": name, "rect": [10, y, 30, 5]} for name, y in (("South", 30), ("North", 15))]
    keys["objectives"] = [{"name": str(x), "at": [x, 22.5]} for x in (12.5, 22.5, 37.5)]
    save_as(folder / "field.yaml", keys)
    sides = [
        {"name": side.name, "zone": zone, "units": [unit.name for unit in like.force(side.name)]}
        for side, zone in zip(like.sides, ("South", "North"), strict=True)
    ]
    scenario = {"name": "Imported", "kind": "scenario", "map": "field.yaml", "sides": sides}
    (folder / "imported.yaml").write_text(yaml.safe_dump(scenario))
    return folder / "imported.yaml"


def _recorded(folder, battle):
    (folder / "played.battle").write_bytes(battle.record())
    return folder / "played.battle"


def played(folder, chance, reference, commands):
    """By `greedy`, to its end or for so many commands."""
    battle = hot_seat(reference, chance.getrandbits(30))
    while not battle.state.outcome and len(battle.history.steps) < commands:
        battle.push(greedy.decide(battle.rules, battle.state, chance))
    return _recorded(folder, battle)


def long_record(folder, chance, name, events):
    battle = endless(name, chance.getrandbits(30))
    while events > 0:
        before = len(battle.history.steps)
        battle.push(greedy.decide(battle.rules, battle.state, chance))
        keep_going(battle, battle.push)
        events -= sum(len(step.events) for step in battle.history.steps[before:])
    return _recorded(folder, battle)
