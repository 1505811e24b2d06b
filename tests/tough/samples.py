"""A player's folder with one file of each kind, which use each other, and what each of them means."""

import os
import re
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from engine.files.checking import check_file
from engine.files.document import Document
from engine.files.forces import load_force
from engine.files.game import load_sheet
from engine.files.hounds.deck import book_in
from engine.files.jags.rules import shelf_in
from engine.files.jern.rules import rules_in
from engine.files.library import KINDS, PACKS, UNITS, Library
from engine.files.maps.map_file import load_map
from engine.files.missions import load_mission
from engine.files.scenarios import load_scenario
from engine.files.stories import load_plot
from engine.reports.sheets import sheet_of
from tests.making.support import encoded, quartered

MEASURED = {
    "units/jern.yaml": """name: Heron
kind: jern
role: Scout
points: 400
base: 3"
height: 6"
stats:
  power: 13
  armor: 14
  handling: 14
gear: [Net Gun, Flight Pack, Gnat]
maneuvers:
  - Shoulder Charge
  - Dig In
pilot: Wren
paint: Lagoon
photo: pictures/token.png
""",
    "units/pilot.yaml": """name: Wren
kind: pilot
rank: +1
base: 1"
stats:
  armor: 12
  systems: 14
gear: [Assault Rifle]
maneuvers: [Combat Instinct]
""",
    "units/jags.yaml": """name: Agent Nine
kind: jags
archetype_points: 48
stats:
  rea: 12
  cor: 12
skills: {firearms: {roll: 14, level: 3}, hand to hand: 12}
weapons:
  - {name: Pistol, damage: 6, type: PEN, range: 5}
armor: 2/5
traits:
  - {name: Frost Beam, ap: 16}
  - {name: Thick Hide, levels: 1}
  - Night Vision
looks: {skin: tan, hair: long, color: black}
""",
    "units/persona.yaml": """name: Sabu
kind: persona
side: hound
power:
  past: 7
  present: 4
  future: 7
avatars:
  past: {life: temple scribe, skill: 5}
  present: night porter
skills: {Martial Arts: 4, Blend Socially: 3}
blessings: {Summon Fire: 4}
companion: {form: a reed pen, level: 4, skills: {Martial Arts: 3}}
""",
    "forces/force.yaml": """name: Flock
kind: force
units:
  - Heron
  - {unit: Kite, pilot: Teo, damage: 6, pilot_damage: 2, at: [8", 20"], facing: 90}
lost: [Ines]
sheets:
  - {name: Kite, kind: jern, height: 4", stats: {armor: 12}, gear: [Beam Sabre]}
""",
    "maps/map.yaml": """name: Ford
kind: map
size: [24", 24"]
ground: sand
darkness: -2
terrain:
  - {kind: water, outline: [[0, 11"], [24", 10"], [24", 13"], [0, 14"]]}
  - {kind: building, rect: [2", 7", 4", 3"], height: 7", health: 20}
  - {kind: woods, circle: [18", 15", 2"]}
  - {kind: hill, circle: [12", 12", 2.5"]}
  - {kind: wall, line: [[16", 7"], [20", 7"], [22", 9"]], thickness: 0.8"}
  - {kind: door, rect: [14", 7", 2", 0.5"], locked: true}
objectives:
  - {name: Bridge, at: [12", 12"], radius: 3"}
zones:
  - {name: South, rect: [0, 18", 24", 6"]}
  - {name: North, rect: [0, 0, 24", 6"]}
""",
    "maps/mission.yaml": """name: Raid
kind: mission
about: Get through.
rounds: 3
scores:
  advance: 2
  crew: 1
  leader: 3
wins_at: 6
pilots_fight_on: true
prize: Wisp
""",
    "maps/scenario.yaml": """name: Skirmish
kind: scenario
map: map.yaml
mission: Raid
rounds: 2
hidden: false
sides:
  - name: Blue
    zone: South
    force: Flock
  - name: Orange
    zone: North
    bot: greedy
    units: [{unit: Heron, at: [10", 3"], facing: 90}, Wren]
lessons:
  - {title: Walk, text: Go there., order: walk, times: 2, at: [12", 12"], target: Kite}
""",
    "maps/firefight.yaml": """name: Firefight
kind: scenario
map: Ford
darkness: -4
sides:
  - name: Blue
    zone: South
    units: [Agent Nine]
  - name: Orange
    zone: North
    units: [{unit: Rook, at: [12", 5"]}]
sheets:
  - {name: Rook, kind: jags, armor: 1/2, weapons: [{name: Club, damage: 4, type: IMP}]}
""",
    "stories/story.yaml": """name: The Reed Pen
kind: story
cast: [Sabu, Nefret, Paneb]
scenes:
  - name: The library
    frame: past
    conflict: Who gets the scroll?
    setting: >-
      Thebes at night.
""",
    "packs/items.yaml": """name: League
kind: pack
house:
  recharge: 0.75
  jern: {base: 3"}
  attacks: {aimed: +3, criticals: false, armor_per_soak: 4, melee_reach: 1"}
  momentum: {rebound: 0.4, speed_per_die: 3", keeps: {water: 0.1}}
items:
  - name: Net Gun
    for: either
    points: 20
    draw: 2
    look: harpoon
    weapon: {damage: 2d6+1, range: [12", 24"], blast: 2", knockback: 3", inflicts: {name: Tangled, move: -4}}
  - name: Shoulder Charge
    for: both
    points: 20
    needs: {armor: 12}
    roll: Armor +1
    shove: {distance: 10", damage: 1d6}
  - {name: Dig In, for: jern, points: 5, raises: {move: 1}, apply: {to: self, condition: {name: Low, soak: 2}}}
  - {name: Gnat, for: jern, points: 10, drone: {stats: {armor: 4}, gear: [Assault Rifle]}}
""",
    "packs/traits.yaml": """name: Powers
kind: pack
jags:
  base: 1.5"
  moving: {pace: sprint, seconds: 3}
  attacks: {aimed: +1, reach_yards: 1}
  defences: {armor_saves: true, dodge: -3}
  wounds: {roll: CON, heals: 0.5}
traits:
  - name: Frost Beam
    aliases: [Chill]
    l1: {cost: 8, a_cost: 8, damage: 13}
    level: {cost: 8, a_cost: 8, damage: 9}
    attack: {type: IMP, range: 10, explosive: true}
  - {name: Thick Hide, tap: [1, 3, 5], gives: {dp: 2}, level: {cost: 4, reduction: 2, pen_defense: 4}}
""",
    "packs/deck.yaml": """name: Omens
kind: pack
hieroglyphs:
  - name: Scarab
    count: 3
    power: 2
  - {name: Amun, count: 4}
  - {name: Ankh, bonus: 1, text: Life.}
""",
}
"""With an inch mark on every distance."""
SAMPLES = {name: text.replace('"', "") for name, text in MEASURED.items()}


_TIMES = count(10**18, 2 * 10**9)


def fill(home):
    for name, data in {**SAMPLES, "units/pictures/token.png": encoded(quartered((16, 16)))}.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        put(home / name, data)
    return home


def put(path, data):
    """Each is given a later time than the last, as if a person had saved it."""
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    os.utime(path, ns=(next(_TIMES),) * 2)
    return path


@contextmanager
def scratch_home():
    with TemporaryDirectory() as folder, patch.dict(os.environ, JERN_TABLE_HOME=folder):
        yield Path(folder)


def meaning(path):
    """All that is built from a YAML file, as text. Raises Complaint."""
    check_file(path, library := Library())
    kind = Document(path).expect(*KINDS)
    if kind in UNITS:
        built = sheet_of(sheet := load_sheet(path, library), library), sheet
    elif kind in PACKS:
        shelf = shelf_in(library)
        built = rules_in(library), shelf.house, shelf.traits, book_in(library)
    else:
        loaders = {"force": load_force, "mission": load_mission, "scenario": load_scenario, "story": load_plot}
        built = load_map(path) if kind == "map" else loaders[kind](path, library)
    return re.sub(r" at 0x\w+", "", repr(built))
