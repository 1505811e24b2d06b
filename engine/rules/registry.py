"""The rulesets that a record may name."""

from engine.battle.record import RecordError, Setup
from engine.battle.ruleset import Ruleset
from engine.rules.jern.ruleset import JernRules

RULESETS = {"jern": JernRules}


def revision_of(name: str) -> int | None:
    return RULESETS[name].REVISION if name in RULESETS else None


def open_rules(name: str, setup: Setup) -> Ruleset:
    try:
        return RULESETS[name](setup.rulebook, setup.start)
    except (KeyError, ValueError) as error:
        raise RecordError(f"the record's '{name}' rulebook is damaged, so it can only be replayed") from error
