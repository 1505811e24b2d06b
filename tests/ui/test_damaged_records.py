import json
from random import Random

import pytest

from engine.battle.complaint import Complaint
from engine.battle.record import read_record
from engine.play.battle import Battle
from engine.play.verify import first_difference
from engine.reports.log import log_lines
from tests.support import bot_battle

ODD_VALUES = (None, 0, -1, 0.001, 1e9, "", "Nobody", "\x00", [], {}, [[0, 0]] * 3, True)


def places_in(node):
    for key, value in enumerate(node) if isinstance(node, list) else node.items():
        yield node, key
        if isinstance(value, list | dict):
            yield from places_in(value)


@pytest.fixture(scope="module")
def lines():
    battle = bot_battle(3, name="duel")
    battle.play_out()
    return battle.record().splitlines()[:-4]


def mangled(lines, chance):
    entries = [json.loads(line) for line in lines]
    node, key = chance.choice(list(places_in(chance.choice((entries[1], entries[2:])))))
    if chance.random() < 0.2:
        del node[key]
    else:
        node[key] = chance.choice(ODD_VALUES)
    return "".join(json.dumps(entry) + "\n" for entry in entries)


@pytest.mark.parametrize("seed", range(40))
def test_a_record_with_one_wrong_value_plays_or_is_refused_in_words(open_window, lines, write, seed):
    path, player = write("odd.battle", mangled(lines, Random(seed))), open_window()
    try:
        record = read_record(path)
        assert list(log_lines(record.history))
        player.app.watch(record)
        while player.screen.moving:
            player.app.step(0.9)
        first_difference(record)
        player.app.begin(Battle.resume(path))
        for _ in range(6):
            player.app.step(5)
    except Complaint as complaint:
        assert "damaged" in str(complaint)
