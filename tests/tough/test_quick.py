"""A seeded part of what `python -m tests.tough` runs."""

import pytest

from tests.tough.fuzz import fuzz
from tests.tough.kills import kill
from tests.tough.limits import LIMITS, arguments_for


@pytest.mark.parametrize("name", LIMITS)
def test_what_is_past_a_limit_is_refused_in_words(jern, tmp_path, name):
    arguments = arguments_for(LIMITS[name], tmp_path)
    said = jern(*arguments, code=1)
    assert said.startswith(f"{arguments[-1]}:") and LIMITS[name].words in said


@pytest.mark.parametrize(
    ("reader", "cases"), [("yaml", 150), ("records", 60), ("vtt", 100), ("notation", 2000), ("typed", 2000)]
)
def test_damaged_input_is_refused_in_words_or_can_be_used(home, reader, cases):
    told, faults = fuzz(reader, home, range(cases))
    assert not faults, faults[0]
    assert min(told["loaded"], told["refused"]) > cases / 10


def test_a_kill_loses_no_confirmed_command(tmp_path):
    told = kill(tmp_path, 4)
    assert told["confirmed"] >= told["kills"] == 4
