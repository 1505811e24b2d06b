"""The bots, by name."""

from engine.bots import greedy, passive, random_bot
from engine.bots.choices import Bot

BOTS: dict[str, Bot] = {"greedy": greedy.decide, "random": random_bot.decide, "passive": passive.decide}
