"""Gives any legal order. A floor for other bots, and a fuzzer for the rules."""

from random import Random

from engine.battle.commands import Command
from engine.battle.ruleset import Ruleset, legal
from engine.battle.state import State
from engine.bots.choices import at_enemies, deployment


def decide(rules: Ruleset, state: State, chance: Random) -> Command:
    orders = [order for order in rules.orders(state) if not order.refusal]
    while True:
        order = chance.choice(orders)
        anywhere = (chance.uniform(0, state.table.width), chance.uniform(0, state.table.depth))
        if order.role == "deploy":
            return deployment(rules, state, order, anywhere)
        if order.aim == "none":
            return order.command
        if order.aim == "enemy":
            command = chance.choice(list(at_enemies(state, order)))
        else:
            command = rules.aimed(state, order, anywhere)
        if legal(rules, state, command):
            return command
