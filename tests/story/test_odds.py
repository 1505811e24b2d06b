"""The odds that are shown, against every way that the rules themselves can play out."""

from collections import Counter
from random import Random

import pytest

from engine.battle.commands import Command
from engine.battle.events import apply
from engine.battle.resolve import resolve
from engine.battle.story import Party
from engine.rules.hounds.odds import Roller, one_roll, to_the_end
from tests.story.support import Table, between, taking


class OutOfDiceError(Exception):
    pass


def played_out(table, command, depth):
    """The chance of each line in the log, over all dice to that depth, and the chance that is left."""
    seen, left = Counter(), 0.0
    rules, waiting = table.tale.rules, [(table.state, command, (), 0, frozenset())]
    while waiting:
        state, command, faces, used, lines = waiting.pop()
        dice = iter(faces)

        def roll(request, dice=dice):
            if not request.side:
                return (1,)
            if (face := next(dice, None)) is None:
                raise OutOfDiceError
            return (face,)

        try:
            step = resolve(rules, state, command, roll)
        except OutOfDiceError:
            if used + len(faces) < depth:
                waiting += [(state, command, (*faces, face), used, lines) for face in (1, 2, 3, 4)]
            else:
                left += 0.25 ** (used + len(faces))
            continue
        for event in step.events:
            state, lines = apply(state, event), lines | {event.title}
        if state.story.contests:
            waiting.append((state, Command("roll on"), (), used + len(faces), lines))
        else:
            seen.update(dict.fromkeys(lines, 0.25 ** (used + len(faces))))
    return seen, left


def total(seen, *starts):
    return sum(chance for line, chance in seen.items() if line.startswith(starts))


def test_worked_examples():
    assert one_roll((Roller(4, 6), Roller(0, 1))) == ((1, 0), (0, 0.25))
    # One ahead wins 10 of the 16 throws, loses 3, and ties 3.
    assert one_roll((Roller(1, None), Roller(0, None)))[0] == pytest.approx((10 / 13, 0), abs=1e-9)
    assert to_the_end((Roller(1, None), Roller(0, None)), (2, 2), (1, 0))[0] == pytest.approx(
        (1900 / 2197, 0), abs=1e-9
    )
    assert [wins for wins, _ in one_roll((Roller(0, 30),) * 6)] == pytest.approx([1 / 6] * 6, abs=1e-9)


@pytest.mark.parametrize("seed", range(12))
def test_a_contests_odds_are_what_its_dice_give(seed):
    chance, table = Random(seed), Table()
    names = ["A", "X", ""][: 2 + (seed % 4 == 0)]
    table.set("A", present=chance.randint(2, 3)), table.set("X", present=chance.randint(1, 2))
    command = Command("contest", contest=between(*(Party(name, special=chance.randint(0, 2)) for name in names)))
    seen, left = played_out(table, command, 7 if names[2:] else 8)
    assert left < 0.03
    for each in table.tale.rules.outlook(table.state, command).chances:
        name = each.unit or "Mortals"
        assert -1e-9 < each.wins - total(seen, f"{name} win") < left + 1e-9
        assert -1e-9 < each.limbo - total(seen, f"{name} falls") < left + 1e-9


@pytest.mark.parametrize(("there", "here"), [(2, 1), (2, 2), (2, 3), (7, 5), (3, 1), (45, 44)])
def test_a_contested_scenes_odds_follow_the_power_as_it_moves(there, here):
    table, command = Table(), taking("A", "past", "X")
    table.set("A", past=there), table.set("X", present=here)
    seen, left = played_out(table, command, 10)
    thief, keeper = table.tale.rules.outlook(table.state, command).chances
    assert left < 0.001
    for shown, line in ((thief.wins, "A takes"), (thief.limbo, "A falls"), (keeper.limbo, "X falls")):
        assert -1e-9 < shown - total(seen, line) < left + 1e-9


def test_an_extended_contests_odds_count_limbo_and_a_bonus_that_is_used_up():
    table = Table()
    table.set("A", present=2), table.set("X", present=1)
    table.do(Command("rule modifier", "X", number=-4, option="once"))
    command = Command("contest", contest=between("A", Party("X", special=4), needs=2))
    seen, left = played_out(table, command, 7)
    for each in table.tale.rules.outlook(table.state, command).chances:
        for shown, line in zip(each.whole, ("wins the contest", "falls"), strict=True):
            assert -1e-9 < shown - total(seen, f"{each.unit} {line}") < left + 1e-9


@pytest.mark.parametrize("seed", range(30))
def test_a_whole_extended_contest_agrees_with_a_plain_walk_of_its_throws(seed):
    chance = Random(seed)
    powers, wanted = [chance.randint(1, 4) for _ in "ab"], (chance.randint(1, 3), chance.randint(1, 3))
    first, later = ((chance.randint(0, 3), chance.randint(0, 3)) for _ in "ab")
    states, wins, limbo = Counter({(*powers, 0, 0): 1.0}), [0, 0], [0, 0]
    while states:
        before, states = states, Counter()
        for (*power, won, lost), share in before.items():
            adds = later if won or lost else first
            for a, b in ((a, b) for a in range(1, 5) for b in range(1, 5) if share > 1e-13):
                now, lead = (power[0] + min(1, a - 2), power[1] + min(1, b - 2)), a + adds[0] - b - adds[1]
                score = won + (lead > 0), lost + (lead < 0)
                done = [n for n in (0, 1) if score[n] == wanted[n]]
                for n in (0, 1):
                    limbo[n] += share / 16 * (not now[n])
                    wins[n] += share / 16 * (n in done if done else bool(now[n] and not now[1 - n]))
                if all(now) and not done:
                    states[*now, *score] += share / 16
    odds = to_the_end(tuple(map(Roller, first, powers)), wanted, later)
    assert [*odds[0], *odds[1]] == pytest.approx([wins[0], limbo[0], wins[1], limbo[1]], abs=1e-9)
