"""Does as little as the rules allow: a target to practise on."""

from random import Random

from engine.battle.commands import Command
from engine.battle.ruleset import Ruleset, forecast
from engine.battle.state import State
from engine.bots.choices import deployment, open_orders


def decide(rules: Ruleset, state: State, chance: Random) -> Command:
    orders = open_orders(rules, state)
    if state.question:
        return min(
            orders, key=lambda order: (bool(order.cost), -forecast(rules, state, order.command).promise())
        ).command
    if orders[0].role == "deploy":
        return deployment(rules, state, orders[0], state.table.centre)
    # Given the choice, it lets somebody else start.
    return orders[-1].command
