"""A seeded part of what `python -m tests.tough` runs."""

import pytest

from engine.battle.commands import Command, Refusal
from engine.battle.history import History
from engine.board.values import replace
from tests.table.support import acting, recruit
from tests.tough.fuzz import fuzz
from tests.tough.kills import kill
from tests.tough.limits import LIMITS, arguments_for


@pytest.mark.parametrize("name", LIMITS)
def test_what_is_past_a_limit_is_refused_in_words(jern, tmp_path, name):
    arguments = arguments_for(LIMITS[name], tmp_path)
    said = jern(*arguments, code=1)
    assert said.startswith(f"{arguments[-1]}:") and LIMITS[name].words in said


def test_a_ruling_cannot_pass_the_limits_on_dice_and_units():
    battle = acting("duel")
    with pytest.raises(Refusal, match="1 to 50 dice"):
        battle.push(Command("rule roll", "Lancer", "51d6"))
    units = battle.state.units
    crowd = {str(n): replace(units["Lancer"], id=str(n), status="out") for n in range(600 - len(units))}
    battle.history = History(replace(battle.state, units=units | crowd))
    with pytest.raises(Refusal, match="600 units at most"):
        battle.push(Command("rule enlist", point=(24, 24), recruit=recruit("warden", "Blue")))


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


@pytest.mark.parametrize(
    ("reader", "seed"),
    [("yaml", 11183), ("records", 106), ("records", 8254)],
    ids=["a tag on a key", "an outline that crosses itself", "another side's unit is active"],
)
def test_what_a_long_run_found_stays_mended(home, reader, seed):
    told, faults = fuzz(reader, home, [seed])
    assert not faults and told.total() == 1
