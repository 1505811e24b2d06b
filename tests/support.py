"""Small tables and set pieces for tests."""

import itertools
import math
from dataclasses import replace
from functools import reduce

import pytest
import shapely

from engine.battle.commands import Command, Refusal
from engine.battle.events import apply
from engine.battle.ruleset import resolve
from engine.battle.state import Side, State, Turn
from engine.board.geometry import add, heading, rounded
from engine.board.ground import ground_of
from engine.board.room import Room
from engine.board.table import Base, Table, Terrain, Zone
from engine.files.jern import shipped_catalogue, shipped_numbers
from engine.files.library import Library
from engine.files.scenarios import load_scenario
from engine.play.battle import Battle
from engine.rules.jern.book import muster
from engine.rules.jern.build import UnitForm, build, seat
from engine.rules.jern.ruleset import JernRules

HIT, MISS = (2, 2, 2), (6, 6, 5)


def scenario(name="crossroads"):
    library = Library()
    return load_scenario(library.find(name, "scenario"), library)


def bot_battle(seed, bots=("greedy", "greedy"), name="crossroads"):
    return Battle.new(scenario(name), seed, dict(zip(("Blue", "Orange"), bots, strict=True)))


def block(x, y, width, depth, kind="building", height=8):
    return Terrain(f"{kind} {x} {y}", kind, ((x, y), (x + width, y), (x + width, y + depth), (x, y + depth)), height)


def table(*terrain, objectives=()):
    return Table("Test", 48, 48, terrain, objectives)


def random_table(chance, pieces=10, size=48):
    """Slanted blocks, thin walls and concave shapes, which may overlap."""
    terrain = []
    for number in range(pieces):
        at, angle = (chance.uniform(0, size), chance.uniform(0, size)), chance.uniform(0, 360)
        w, d = chance.uniform(2, 8), chance.choice((0.1, 1, 4))
        shape = chance.choice(
            (((0, 0), (w, 0), (w, d), (0, d)), ((0, 0), (w + 1, 0), (w + 1, 1), (1, 1), (1, w + 1), (0, w + 1)))
        )
        outline = tuple(rounded(add(at, add(heading(angle, x), heading(angle + 90, y)))) for x, y in shape)
        terrain.append(Terrain(str(number), "building", outline, chance.choice((1, 2, 5, 8))))
    return Table("Random", size, size, tuple(terrain))


def random_bases(chance, board, count, spread=24):
    """Many of them touch a wall or each other."""
    bases = []
    while len(bases) < count:
        radius = chance.choice((0.5, 1.5, 1.5, 2.5))
        wanted = add(board.centre, (chance.uniform(-spread, spread), chance.uniform(-spread, spread)))
        if at := Room(ground_of(board), radius, bases).nearest(wanted):
            bases.append(Base(f"b{len(bases)}", at, radius, chance.choice((1, 5, 5, 8)), chance.choice((0, 0, 3))))
        else:
            spread += 0.05
    return bases


def solids(board):
    return shapely.union_all([shapely.Polygon(piece.outline) for piece in board.terrain if piece.solid])


def assert_at_rest(board, bases):
    walls = solids(board)
    for a, b in itertools.combinations(bases, 2):
        assert math.dist(a.at, b.at) >= a.radius + b.radius - 0.01
    for base in bases:
        assert base.radius - 0.01 <= base.at[0] <= board.width - base.radius + 0.01
        assert base.radius - 0.01 <= base.at[1] <= board.depth - base.radius + 0.01
        assert walls.is_empty or walls.distance(shapely.Point(base.at)) >= base.radius - 0.01


def built(name="Test", kind="jern", **fields):
    return build(UnitForm(name=name, kind=kind, **fields), shipped_numbers(), shipped_catalogue())


def jern(name, *gear, pilot=None, **stats):
    sheet, flaws = built(name, points=2000, gear=list(gear), stats=stats)
    assert not flaws
    return seat(sheet, built("Pilot", "pilot", points=2000, **pilot)[0]) if pilot else sheet


class Duel:
    """Units set down where a test wants them, with dice that it chooses. The first of Blue is active."""

    def __init__(self, blue, orange, board=None, activate=True, rounds=6):
        book, units = muster(shipped_numbers().house, {"Blue": [s for s, _ in blue], "Orange": [s for s, _ in orange]})
        for facing, force in ((0, blue), (180, orange)):
            for sheet, at in force:
                units[sheet.name] = replace(units[sheet.name], at=at, facing=facing, status="ready")
        sides = (Side("Blue", "Blue", "All"), Side("Orange", "Orange", "All"))
        board = replace(board or table(), zones=(Zone("All", block(0, 0, 48, 48).outline),))
        self.state = State("Test", board, sides, units, Turn("pick", "Blue", 1), rounds)
        self.rules = JernRules(book.stored(), self.state)
        if activate:
            self.do("activate", target=blue[0][0].name)

    def __getitem__(self, name):
        return self.state.units[name]

    def set(self, name, meters=(), **fields):
        self.state = self.state.supposing(replace(self[name], meters={**self[name].meters, **dict(meters)}, **fields))

    def do(self, name, *dice, **fields):
        left = list(dice)

        def answer(request):
            assert len(left[0]) == request.count, request
            return left.pop(0)

        step = resolve(self.rules, self.state, Command(name, **fields), answer)
        assert not left
        self.state = reduce(apply, step.events, self.state)
        return step

    def preview(self, name, **fields):
        return self.rules.plan(self.state, Command(name, **fields)).preview()

    def refusal(self, name, **fields):
        with pytest.raises(Refusal) as refused:
            self.rules.plan(self.state, Command(name, **fields))
        return refused.value.name
