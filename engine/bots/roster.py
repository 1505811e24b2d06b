"""The bots, by name."""

from engine.bots import greedy, passive, random_bot, tactician
from engine.bots.choices import Bot

BOTS: dict[str, Bot] = {
    "tactician": tactician.decide,
    "greedy": greedy.decide,
    "random": random_bot.decide,
    "passive": passive.decide,
}
