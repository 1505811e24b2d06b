"""Small tables and set pieces for tests."""

import itertools
import math
from functools import reduce

import pytest
import shapely
from msgspec import structs

from engine.battle.commands import Command, Refusal
from engine.battle.events import apply
from engine.battle.history import History
from engine.battle.record import FORMAT, HUMAN, VERSION, Header, Setup
from engine.battle.resolve import resolve
from engine.battle.ruleset import forecast, orders_in
from engine.battle.state import Side, Turn
from engine.board.geometry import add, heading, rounded
from engine.board.ground import ground_of
from engine.board.room import Room
from engine.board.table import Base, Table, Terrain, Zone
from engine.board.values import replace
from engine.files.jern.rules import rules_in, shipped_rules
from engine.files.library import Library
from engine.files.missions import load_mission
from engine.files.scenarios import load_scenario
from engine.play.battle import Battle
from engine.rules.jern.book import REVISION
from engine.rules.jern.build import UnitForm, build, seat
from engine.rules.jern.crewed import Crewed
from engine.rules.jern.muster import muster
from engine.rules.jern.ruleset import JernRules
from engine.rules.skirmish.entrant import Entrant

HIT, MISS = (2, 2, 2), (6, 6, 5)


def scenario(name="crossroads"):
    library = Library()
    return load_scenario(library.find(name, "scenario"), library)


def bot_battle(seed, bots=("greedy", "greedy"), name="crossroads"):
    return Battle.new(scenario(name), seed, dict(zip(("Blue", "Orange"), bots, strict=True)))


def block(x, y, width, depth, kind="building", height=8, health=0, **more):
    """Unbreakable, unless `health` is a number or None."""
    outline = ((x, y), (x + width, y), (x + width, y + depth), (x, y + depth))
    return Terrain(f"{kind} {x} {y}", kind, outline, height, health, **more)


def table(*terrain, objectives=(), **more):
    return Table("Test", 48, 48, terrain, objectives, **more)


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
            bases.append(Base(f"b{len(bases)}", at, radius, chance.choice((1, 5, 5, 8))))
        else:
            spread += 0.05
    return bases


def solids(board):
    return shapely.union_all([shapely.Polygon(piece.outline) for piece in board.terrain if piece.solid])


def assert_at_rest(board, bases):
    for a, b in itertools.combinations(bases, 2):
        assert math.dist(a.at, b.at) >= a.radius + b.radius - 0.01
    for base in bases:
        assert base.radius - 0.01 <= base.at[0] <= board.width - base.radius + 0.01
        assert base.radius - 0.01 <= base.at[1] <= board.depth - base.radius + 0.01
        centre, floor = shapely.Point(base.at), 0
        for piece in board.terrain:
            shape = shapely.Polygon(piece.outline)
            on_top = piece.roofed and base.elevation == piece.height and shape.contains(centre)
            if on_top:
                assert shape.exterior.distance(centre) >= base.radius - 0.01
            if on_top or (piece.kind == "hill" and shape.intersects(centre)):
                floor = max(floor, piece.height)
            elif piece.solid and not (base.small and piece.kind == "building") and piece.height > base.elevation:
                assert shape.distance(centre) >= base.radius - 0.01
        assert base.elevation == floor


def built(name="Test", kind="jern", **fields):
    rules = rules_in(Library())
    return build(UnitForm(name=name, kind=kind, **fields), rules.numbers, rules.catalogue)


def jern(name, *gear, pilot=None, kind="jern", **stats):
    sheet, flaws = built(name, kind, points=2000, gear=list(gear), stats=stats)
    assert not flaws
    if pilot is None:
        return sheet
    return seat(sheet, built(f"{name}'s Pilot", "pilot", points=2000, **pilot)[0], shipped_rules().numbers.published)


def walker(name, *gear, **stats):
    return jern(name, *gear, kind="pilot", **stats)


def crewed(sheet):
    return Crewed(sheet, shipped_rules().numbers.house)


class Duel:
    """Units set down where a test wants them, with dice that it chooses. The first of Blue is active.

    Nobody Dodges unless `dodges` is set. `others` are further sides, each with its team.
    """

    def __init__(self, blue, orange, board=None, activate=True, rounds=6, mission="control", dodges=False, others=()):
        library = Library()
        mission, prize = load_mission(library.find(mission, "mission"), library)
        sides = [("Blue", "Blue", blue), ("Orange", "Orange", orange), *others]
        forces = {
            Side(name, team, "West" if team == "Blue" else "East"): [
                Entrant(sheet, at=at, facing=0 if name == "Blue" else 180) for sheet, at in force
            ]
            for name, team, force in sides
        }
        zones = (Zone("West", block(0, 0, 6, 48).outline), Zone("East", block(42, 0, 6, 48).outline))
        mission = mission.model_copy(update={"rounds": rounds})
        house, board = rules_in(library).numbers.house, replace(board or table(), zones=zones)
        book, self.start = muster(house, mission, "Test", board, forces, prize)
        self.rules = JernRules(book.stored(), self.start)
        self.state = replace(self.start, turn=Turn("pick", "Blue", 1))
        for name in self.state.units if not dodges else ():
            self.set(name, habits={"Dodge": "Never"})
        if activate:
            self.do("activate", target=next(iter(self.state.units)))

    def battle(self):
        """For the window, from here on."""
        setup = Setup(1, {side.name: HUMAN for side in self.state.sides}, self.start, self.rules.book.stored())
        return Battle(Header(FORMAT, VERSION, "jern", REVISION), setup, History(self.state))

    def __getitem__(self, name):
        return self.state.units[name]

    def set(self, name, meters=(), **fields):
        self.state = self.state.supposing(replace(self[name], meters={**self[name].meters, **dict(meters)}, **fields))

    def do(self, name, *dice, **fields):
        left = list(dice)

        def roll(request):
            assert left and len(left[0]) == request.count, request
            return left.pop(0)

        if not self.state.question:
            self.origin, self.paused = self.state, []
        step = resolve(self.rules, self.origin, Command(name, **fields), roll, self.paused)
        assert not left
        self.paused.append(step)
        self.state = reduce(apply, step.events, self.state)
        return step

    def answer(self, choice, *dice):
        return self.do("answer", *dice, item=choice)

    def point(self, label, pointer, *dice, target=None):
        """Gives an order as the window would, for a pointer there."""
        order = self.order(label)
        command = self.rules.aimed(self.state, order.at(target) if target else order, pointer)
        fields = {key: value for key, value in structs.asdict(command).items() if key != "name"}
        self.shown = self.preview(command.name, **fields)
        return self.do(command.name, *dice, **fields)

    def order(self, label):
        return next((order for order in orders_in(self.rules, self.state) if order.label == label), None)

    def turn_of(self, name):
        """Skips to the unit's next activation."""
        if self.state.active:
            self.do("end")
        self.set(name, status="ready")
        self.state = replace(self.state, turn=Turn("pick", self[name].side, self.state.turn.round))
        self.do("activate", target=name)

    def preview(self, name, **fields):
        return forecast(self.rules, self.state, Command(name, **fields)).preview()

    def modifiers(self, item, target="B"):
        return dict(self.preview("attack", item=item, target=target).rows)

    def refusal(self, name, **fields):
        with pytest.raises(Refusal) as refused:
            forecast(self.rules, self.state, Command(name, **fields))
        return refused.value.name
