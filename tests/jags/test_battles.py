import multiprocessing
from functools import partial

from tests.jags import soak


def test_two_hundred_bot_battles_end_verify_and_go_as_previewed(tmp_path):
    with multiprocessing.get_context("spawn").Pool(2) as pool:
        seen = pool.map(partial(soak.play_and_check, tmp_path), range(200), 2)
    orders = {"attack", "explosive", "aim", "step", "move", "climb", "raise field", "answer", "door"}
    assert len(seen) == 200 and orders | {"save", "wound", "recovery", "reaction", "kill"} <= set().union(*seen)
