"""The colours of every screen."""

from functools import lru_cache

from engine.battle.state import Side, State, Tone

Colour = tuple[int, int, int]

NIGHT = (13, 17, 23)
PANEL = (22, 28, 37)
WELL = (15, 19, 26)
RAISED = (41, 50, 65)
LINE = (40, 49, 62)
TEXT = (233, 238, 246)
SOFT = (152, 163, 181)
FAINT = (112, 123, 141)
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
GOOD = (110, 222, 158)
GOLD = (255, 210, 92)
HARM = (255, 146, 64)
ALARM = (255, 107, 107)
SKY = (77, 166, 255)
VIOLET = (200, 176, 255)

SIDES = {
    "blue": SKY,
    "orange": HARM,
    "green": (126, 224, 129),
    "pink": (240, 130, 220),
    "red": (255, 96, 96),
    "yellow": GOLD,
    "purple": (178, 140, 255),
}
TONES: dict[Tone, Colour] = {"plain": TEXT, "good": GOOD, "power": GOLD, "move": SKY, "action": VIOLET, "harm": HARM}


def side_colour(state: State, side: str | None) -> Colour:
    return side_colours(state.sides)[side] if side else SOFT


@lru_cache(maxsize=8)
def side_colours(sides: tuple[Side, ...]) -> dict[str, Colour]:
    """A side named for a colour has it, and the others take the first ones left."""
    named = {side.name: SIDES.get(side.name.lower()) for side in sides}
    spare = (colour for colour in SIDES.values() if colour not in named.values())
    return {name: colour or next(spare) for name, colour in named.items()}


def life_colour(share: float) -> Colour:
    return GOOD if share > 0.6 else GOLD if share > 0.3 else ALARM


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue
