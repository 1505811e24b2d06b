from random import Random

import numpy as np
import pytest

from engine.board.field import eyes_of, field_of
from engine.board.ground import ground_of
from engine.board.room import Room
from engine.board.sight import sight
from engine.board.table import Base
from tests.support import block, random_bases, random_table, table


def seen_by(field, base, height):
    return np.any([field.seen_from(eye, height) for eye in eyes_of(base)], axis=0)


@pytest.mark.parametrize("seed", range(10))
def test_the_tint_agrees_with_the_rule_for_nearly_every_place(seed):
    chance = Random(seed)
    board = random_table(chance, 10)
    ground, (viewer,) = ground_of(board), random_bases(chance, board, 1, spread=10)
    field, agreed = field_of(ground), []
    seen = seen_by(field, viewer, 5)
    for row, column in ((chance.randrange(120), chance.randrange(120)) for _ in range(300)):
        at = (float(field.xs[column]), float(field.ys[row]))
        if Room(ground, 0.5, [viewer]).fits(at):
            agreed.append(seen[row, column] != sight(ground, viewer, Base("speck", at, 0.05, 5)).blocked)
    assert np.mean(agreed) > 0.96


def test_a_low_wall_casts_a_short_shadow_for_a_pilot_and_none_for_a_jern():
    field, viewer = field_of(ground_of(table(block(20, 0, 1, 48, "wall", 2)))), Base("a", (10, 20), 1.5, 5)
    assert seen_by(field, viewer, 5).all()
    hidden = field.xs[~seen_by(field, viewer, 1)[50]]
    assert (hidden.min(), hidden.max()) == pytest.approx((20.2, 24.2), abs=0.5)


@pytest.mark.parametrize("wall", [(12, 0, 1, 48), (7, 0, 1, 48), (0, 22, 48, 1), (0, 17, 48, 1)])
def test_a_tall_wall_hides_all_that_is_behind_it_whichever_way_it_lies(wall):
    field = field_of(ground_of(table(block(*wall, "wall", 12))))
    seen = seen_by(field, Base("a", (10, 20), 0.5, 2), 2)
    at, mine, places = (wall[0], 10, field.xs[None, :]) if wall[2] == 1 else (wall[1], 20, field.ys[:, None])
    beyond = np.broadcast_to((places - at - 0.5) * np.sign(at - mine), seen.shape)
    assert seen[beyond < -1.5].all()
    assert not seen[beyond > 1].any()
