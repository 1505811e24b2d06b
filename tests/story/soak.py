"""Stories told at random, legal commands and illegal ones alike."""

from collections import Counter
from contextlib import suppress
from random import Random

from engine.battle.commands import Command, Refusal
from engine.battle.record import Seating
from engine.battle.story import FRAMES, Contest, Party, Prince
from engine.battle.telling import abilities_of, is_lost, power_of
from tests.story.support import starter


def any_command(chance, state):
    names, frame = [*state.units], chance.choice([*FRAMES])
    who, other = chance.sample(names, 2)

    def skill(name):
        return chance.choice(["", *abilities_of(state.units[name], state.story.frame or frame)])

    def party(name, skilled=True):
        princes = tuple(Prince(each, skill(each)) for each in chance.sample(names, chance.choice((0, 0, 0, 1))))
        return Party(name, skill(name) * skilled, chance.randint(-1, 1), princes)

    if state.question and chance.random() < 0.9:
        return chance.choice((Command("answer", faces=(chance.randint(1, 4),)), Command("answer", item="Roll for me")))
    sides = (*map(party, chance.sample(names, chance.randint(1, 3))), *[Party("", special=3)] * chance.randint(0, 1))
    card = chance.choice([*state.story.hand(who), "Amun", "Power of Set"])
    scene = {"item": "Who has it?", "option": frame, "words": "A dark room, and a long night ahead of everyone in it."}
    commands = {
        Command("tell", who, words="Something happens, and then something else does. " * chance.randint(1, 6)): 4,
        Command("contest", contest=Contest(sides, needs=chance.choice((1, 1, 2, 3)))): 6,
        Command("roll on"): 4,
        Command("yield", who): 1,
        Command("scene", chance.choice((who, None)), **scene): 1,
        Command("amun", who, **scene): 1,
        Command(
            chance.choice(("scene", "amun")), who, contest=Contest((party(who, False), party(other, False))), **scene
        ): 2,
        Command("summon", who, other, option=frame): 4,
        Command("play", who, card, option=frame, words="a stranger"): 3,
        Command("rule meter", who, frame, number=chance.randint(0, 2)): 2,
        Command("reword", number=chance.randint(0, 50), words="In other words."): 0.3,
        Command("rule card", who, card, number=chance.choice((1, -1))): 0.3,
        Command(chance.choice(("rule leave", "rule join", "rule join")), who): 0.3,
        Command("rule rewind", option=chance.choice((None, "one step"))): 0.3,
    }
    return chance.choices([*commands], [*commands.values()])[0]


def check(tale):
    state, story = tale.state, tale.story
    held = Counter(card for hand in story.hands.values() for card in hand)
    assert all(count <= tale.rules.deck[card].count for card, count in held.items())
    assert all(power >= 0 for unit in state.units.values() for power in unit.meters.values())
    if not state.question:
        assert all(
            is_lost(unit) == (unit.status == "idle") for unit in state.units.values() if unit.status != "removed"
        )
        for frame, contest in story.contests.items():
            assert all(power_of(state.units[party.unit], frame) for party in contest.parties if party.unit)


def told_at_random(seed, steps, path=None, real_dice=True):
    chance, tale = Random(seed), starter(seed)
    if path:
        tale.autosave(path)
    while len(tale.history.steps) < steps:
        with suppress(Refusal):
            if (roll := chance.random()) < 0.02 and real_dice:
                tale.seat(Seating(tale.players, tuple(side for side in tale.players if chance.random() < 0.4)))
            elif roll < 0.06:
                chance.choice((tale.undo, tale.redo))()
            else:
                tale.push(any_command(chance, tale.state))
        check(tale)
    return tale
