"""The rulesets that a record may name."""

from typing import Any

from engine.battle.record import RecordError
from engine.battle.ruleset import Ruleset
from engine.rules.jern.ruleset import JernRules

RULESETS = {"jern": JernRules}


def revision_of(name: str) -> int | None:
    return RULESETS[name].REVISION if name in RULESETS else None


def open_rules(name: str, rulebook: Any) -> Ruleset:
    try:
        return RULESETS[name](rulebook)
    except (KeyError, ValueError) as error:
        raise RecordError(f"this Jern Table cannot play the record's rules, '{name}'") from error
