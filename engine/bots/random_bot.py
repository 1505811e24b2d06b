"""Gives any legal order. A floor for other bots, and a fuzzer for the rules."""

from random import Random

from engine.battle.commands import Command
from engine.battle.ruleset import Ruleset, legal
from engine.battle.state import State
from engine.bots.choices import deployment, open_orders


def decide(rules: Ruleset, state: State, chance: Random) -> Command:
    orders = open_orders(rules, state)
    while True:
        order = chance.choice(orders)
        anywhere = (chance.uniform(0, state.table.width), chance.uniform(0, state.table.depth))
        if order.role == "deploy":
            return deployment(rules, state, order, anywhere)
        if order.targets and not (order.demolishes and chance.random() < 0.3):
            order = order.at(chance.choice(order.targets))
        command = order.command if order.aim == "none" else rules.aimed(state, order, anywhere)
        if legal(rules, state, command):
            return command
