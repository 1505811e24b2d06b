"""Battles played with real dice, with rulings, and with hidden units."""

from contextlib import suppress
from random import Random

from engine.battle.commands import Command, Measured, Refusal
from engine.battle.fog import view_of
from engine.battle.record import Seating, read_record
from engine.battle.state import Recruit
from engine.board.geometry import rounded
from engine.board.table import Terrain
from engine.board.values import replace
from engine.bots import greedy, random_bot
from engine.files.game import load_sheet
from engine.files.library import UNITS, Library
from engine.files.scenarios import load_lineup
from engine.play.battle import Battle
from engine.play.verify import first_difference
from engine.rules.skirmish.book import stored

GAMES = ("crossroads", "rooftops")


def started(name="crossroads", seed=1, hidden=False, typed=False, bots=None):
    library = Library()
    staged = replace(load_lineup(library.find(name, "scenario"), library), hidden=hidden).staged(library)
    battle = Battle.new(replace(staged, bots={}), seed, bots or {})
    battle.seat(Seating(battle.players, tuple(battle.players) * typed))
    return battle


def known(battle):
    state = battle.state
    return view_of(state, state.team_to_play)


def throw(request, chance):
    """As faces, or as their total."""
    faces = tuple(chance.randint(1, 6) for _ in range(request.count))
    total = sum(face for face in faces if face != request.blank)
    return chance.choice((Command("answer", faces=faces), Command("answer", number=total)))


def play_on(battle, chance, until=lambda state: False, bot=greedy.decide):
    while not (battle.state.outcome or until(battle.state)):
        question = battle.state.question
        battle.push(
            throw(question.dice, chance) if question and question.dice else bot(battle.rules, known(battle), chance)
        )
    return battle


def acting(name="crossroads", **options):
    """At its first activation."""
    return play_on(started(name, **options), Random(1), lambda state: state.active)


def from_duel(duel, typed=()):
    battle = duel.battle()
    battle.seat(Seating(battle.players, typed))
    return battle


def recruit(name, side):
    library = Library()
    return Recruit(side, stored(load_sheet(library.find(name, *UNITS), library)))


def any_ruling(battle, chance):
    state, rules = battle.state, battle.rules
    unit, side = chance.choice(list(state.units.values())), chance.choice(state.sides)
    x, y = at = rounded((chance.uniform(0, state.table.width), chance.uniform(0, state.table.depth)))
    gauge, outline = chance.choice(unit.profile.gauges), ((x, y), (x + 5, y), (x + 5, y + 4), (x, y + 4))
    newcomer = chance.choice({"jern": ("warden", "ines", "reaver"), "jags": ("ripper", "ember")}[battle.header.rules])
    commands = [
        Command("rule meter", unit.id, gauge.meter, number=chance.randint(0, int(gauge.full))),
        Command("rule condition", unit.id, chance.choice((*rules.conditions(state, unit), "On fire"))),
        Command("rule modifier", unit.id, number=chance.choice((-3, 2)), option=chance.choice(("once", None))),
        Command("rule lift", unit.id, number=0),
        Command("rule roll", unit.id, chance.choice((*rules.checks(state, unit), "2d6+1", "12")) + " -2"),
        Command("rule score", side.team, number=chance.randint(0, 3)),
        Command("rule criticals", option=chance.choice((None, "criticals", "hits"))),
        Command("rule enlist", point=at, recruit=recruit(newcomer, side.name)),
        Command("rule build", terrain=Terrain("", chance.choice(("building", "wall", "woods", "hill")), outline, 3)),
        Command("rule clear", piece=chance.choice(state.table.terrain).id),
        Command("note", item="Here", point=at),
        Command("erase", number=0),
        Command("rule rewind"),
        *(Command(f"rule {name}", unit.id, point=at) for name in ("place", "place", "face")),
        *(Command(f"rule {name}", unit.id) for name in ("halt", "acted", "hidden", "out", "remove")),
    ]
    for order in rules.orders(state) if state.active else ():
        if order.tape and order.targets:
            reading = {order.tape.measures: chance.uniform(0.1, 20)}
            measured = Measured(cover=chance.choice((None, *order.tape.covers)), facts=order.tape.facts[:1], **reading)
            commands += [replace(order.command, target=chance.choice(order.targets), measured=measured)] * 2
    return chance.choice(commands)


def refereed(name, seed, **options):
    """A battle in which a ruling is tried after every other order, until its last round."""
    battle, chance = started(name, seed, **options), Random(seed)
    bot = chance.choice((greedy.decide, random_bot.decide))
    while not battle.state.outcome:
        if len(battle.history.steps) < 300 and chance.random() < 0.5:
            with suppress(Refusal):
                battle.push(any_ruling(battle, chance))
        if chance.random() < 0.05:
            with suppress(Refusal):
                battle.undo()
        before = len(battle.history.steps)
        play_on(battle, chance, lambda _, before=before: len(battle.history.steps) > before, bot)
    return battle


def assert_replays(battle, path):
    path.write_bytes(battle.record())
    record = read_record(path)
    assert not record.damaged_at and record.history.states == battle.history.states
    assert first_difference(record) is None
    return record
