"""A Persona, as the carved head of a peg in the old board game; and an Accuser, from above."""

from engine.battle.state import Figure
from engine.draw.svg import GUN, INK, PLATE, STEEL, bar, both, disc, glow, hex_of, keel, plate
from engine.draw.theme import BLACK, WHITE, Colour, mix

GILT = "#ffd25c"
ARMS = {"four arms": 2, "six arms": 3}
"""On each side."""


def persona(figure: Figure, colour: Colour) -> list[str]:
    """A Jackal's ears stand up, and a Hound's hang."""
    coat, dark = hex_of(colour), hex_of(mix(colour, BLACK, 0.42))
    if "jackal" in figure.parts:
        behind = [plate(dark, (-4, -14), (4, -44), (9, -11))]
        head = ((-17, 22), (-19, -6), (-16, -47), (-3, -15), (8, -11), (15, -4), (36, 4), (34, 9), (10, 11), (6, 22))
        ear, nose = [glow(plate(GILT, (-15, -14), (-14.5, -36), (-7.5, -15)))], (35, 6)
    else:
        behind = []
        head = ((-18, 22), (-20, -10), (-12, -23), (4, -24), (13, -13), (32, -7), (32, 3), (24, 8), (9, 8), (6, 22))
        ear, nose = [plate(dark, (-19, -17), (-6, -22), (-3, -8), (-9, 11), (-20, 8), (-24, -4))], (31, -4)
    eye = (nose[0] - 26 + 2 * (not behind), nose[1] - 10)
    return [
        *behind,
        plate(coat, *head),
        *ear,
        disc(INK, *nose, 3),
        plate(
            PLATE, (eye[0] - 7, eye[1]), (eye[0], eye[1] - 3.5), (eye[0] + 5, eye[1] + 1.5), (eye[0] - 1, eye[1] + 3)
        ),
        glow(disc(INK, *eye, 2.2)),
        plate(GILT, (-20, 16), (9, 16), (13, 27), (-4, 32), (-22, 27)),
        glow(bar("#2f6fd0", -19, 22.5, 28, 3.5)),
    ]


def accuser(figure: Figure, colour: Colour) -> list[str]:
    shell, dark, light = (
        hex_of(mix(colour, tint, share)) for tint, share in ((BLACK, 0.1), (BLACK, 0.45), (WHITE, 0.4))
    )
    pairs, girth = max(ARMS.get(part, 0) for part in figure.parts), 15 + 7 * figure.bulk
    layers = []
    for x in (14, 0, -14)[:pairs]:
        arm = plate(dark, (x - 5, 8), (x - 6, 38), (x + 3, 43), (x + 5, 8))
        layers.append(both(arm + plate(PLATE, (x - 4, 42), (x + 28, 38 + (14 - x) / 2), (x + 2, 34))))
    layers += [bar(GUN, 12, 20, 34, 9), bar(STEEL, 44, 20, 18, 5)] * ("rifle" in figure.parts)
    return [
        *layers,
        keel(dark, (-6, 8), (-18, girth), (-36, girth - 3), (-40 - 4 * pairs, 3)),
        *(glow(bar(light, x, 0, 3, 2 * girth - 12)) for x in (-24, -33)),
        keel(shell, (20, 7), (12, 17), (-6, 16), (-12, 6)),
        both(plate(PLATE, (32, 8), (48, 3), (34, 2))),
        keel(light, (37, 3), (31, 11), (19, 11), (15, 5)),
        both(glow(disc("#ff5f6e", 29, 6.5, 3.4))),
    ]
