"""The rulesets that a record may name. Each is imported only when it is wanted."""

import importlib
from typing import Any

from engine.battle.commands import Refusal
from engine.battle.history import History
from engine.battle.record import RecordError, Setup
from engine.battle.ruleset import Rules

RULESETS = {"jern": "JernRules", "jags": "JagsRules", "hounds": "HoundsRules"}


def ruleset_named(name: str) -> Any:
    kind = RULESETS[name]
    return getattr(importlib.import_module(f"engine.rules.{name}.ruleset"), kind)


def revision_of(name: str) -> int | None:
    return ruleset_named(name).REVISION if name in RULESETS else None


def open_rules(name: str, setup: Setup, history: History) -> Any:
    """A Ruleset for a battle, and StoryRules for a story."""
    try:
        rules: Rules = ruleset_named(name)(setup.rulebook, setup.start)
        for state in history.states:
            rules.admit(state)
    except (KeyError, ValueError, Refusal) as error:
        raise RecordError(f"the record's '{name}' rulebook is damaged, so it can only be replayed") from error
    return rules
