"""The bots, by name."""

from random import Random

from engine.battle.ruleset import Ruleset
from engine.battle.state import State
from engine.bots import greedy, passive, random_bot, tactician
from engine.bots.choices import Advice, Bot, Thinking

BOTS: dict[str, Bot] = {
    "tactician": tactician.decide,
    "greedy": greedy.decide,
    "random": random_bot.decide,
    "passive": passive.decide,
    "earthbound": tactician.earthbound,
}


def thinking(bot: str, rules: Ruleset, state: State, chance: Random) -> Thinking:
    """The same choice as the bot's, a little at a time if it is a slow one."""
    if bot in ("tactician", "earthbound"):
        return (yield from tactician.think(rules, state, chance, flies=bot == "tactician"))
    return Advice(BOTS[bot](rules, state, chance), tuple)
