"""Characters and set pieces for the JAGS tests."""

from engine.battle.history import History
from engine.battle.record import FORMAT, HUMAN, VERSION, Header, Setup
from engine.battle.state import Side
from engine.board.table import Zone
from engine.board.values import replace
from engine.files.jags.rules import shipped_shelf
from engine.files.library import Library
from engine.files.missions import load_mission
from engine.play.battle import Battle
from engine.rules.jags.build import build
from engine.rules.jags.muster import muster
from engine.rules.jags.numbers import House
from engine.rules.jags.ruleset import JagsRules
from engine.rules.jags.unit_file import CharacterForm
from engine.rules.skirmish.entrant import Entrant
from tests.support import Duel, block, table


def faces(total):
    """Four dice that come to this, with sixes for nothing."""
    return tuple(min(5, max(0, total - 5 * n)) or 6 for n in range(4))


def shelf(**changes):
    """Each change is a setting, as `group__name`."""
    settings = shipped_shelf().house.model_dump()
    for key, value in changes.items():
        *group, name = key.split("__")
        (settings[group[0]] if group else settings)[name] = value
    return replace(shipped_shelf(), house=House(**settings))


def built(*traits, name="Test", total=200, rules=None, **keys):
    form = CharacterForm(name=name, kind="jags", archetype_points=total, traits=list(traits), **keys)
    return build(form, rules or shipped_shelf())


def character(*traits, **keys):
    sheet, flaws = built(*traits, **keys)
    assert not flaws
    return sheet


def attack(sheet, name):
    return next(each for each in sheet.attacks if each.name == name)


PISTOL = {"name": "Pistol", "damage": 6, "type": "PEN", "range": 5}


def gunman(name, *traits, level=2, **keys):
    keys = {"skills": {"firearms": {"roll": 14, "level": level}}, "weapons": [PISTOL], **keys}
    return character(*traits, name=name, **keys)


def apart(yards, y=24):
    """The place that is this far from a base at (10, y), at a yard to the inch."""
    return (round(11.3 + yards, 3), y)


class Firefight(Duel):
    """At a yard to the inch, in round 1, with the characters acting in the order given. Nobody reacts unless asked."""

    def __init__(self, blue, orange, *terrain, reacts=False, rules=None, begin=True, **board):
        mission = load_mission(Library().find("last-stand", "mission"), Library()).mission
        sides = ((Side("Blue", "Blue", "West"), blue), (Side("Orange", "Orange", "East"), orange))
        forces = {side: [Entrant(sheet, at=at) for sheet, at in force] for side, force in sides}
        zones = (Zone("West", block(0, 0, 6, 48).outline), Zone("East", block(42, 0, 6, 48).outline))
        board = table(*terrain, zones=zones, **{"scale": "pilot", "yards_per_inch": 1, **board})
        mission = mission.model_copy(update={"rounds": 20})
        book, self.start = muster((rules or shipped_shelf()).house, mission, "Test", board, forces)
        self.rules, self.state = JagsRules(book.stored(), self.start), self.start
        for name in self.state.units if not reacts else ():
            self.set(name, habits={"Dodge": "Never", "Block": "Never"})
        if begin:
            self.next_round()

    def roll(self, name, *totals, **fields):
        return self.do(name, *map(faces, totals), **fields)

    def next_round(self, recovery=None):
        """The first unit rolls 0 and the rest 20. `recovery` is the roll of the second, if it is Dazed."""
        while self.state.active:
            self.do("end")
        rolls = [0, *[recovery] * (recovery is not None), *[20] * (len(self.state.standing()) - 1)]
        return self.roll("initiative", *rolls)

    def shoot(self, *totals, item="Pistol", target="B", **more):
        return self.roll("attack", *totals, item=item, target=target, **more)

    def battle(self):
        setup = Setup(1, {side.name: HUMAN for side in self.state.sides}, self.start, self.rules.book.stored())
        return Battle(Header(FORMAT, VERSION, "jags", JagsRules.REVISION), setup, History(self.state))


def duel(a=None, b=None, yards=3, *terrain, **more):
    return Firefight([(a or gunman("A"), (10, 24))], [(b or gunman("B"), apart(yards))], *terrain, **more)
