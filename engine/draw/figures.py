"""A Jern, a Pilot and a drone from above, each assembled from its build."""

from engine.battle.state import Figure
from engine.draw.creatures import ARMS, accuser, persona
from engine.draw.people import person
from engine.draw.svg import FRAME, GUN, PLATE, STEEL, bar, both, disc, glow, hex_of, keel, plate
from engine.draw.theme import BLACK, WHITE, Colour, mix


def layers_of(figure: Figure, colour: Colour) -> list[str]:
    pilot = accuser if ARMS.keys() & figure.parts else _pilot
    drawings = {"jern": _jern, "pilot": pilot, "drone": _drone, "person": person, "persona": persona}
    return drawings[figure.shape](figure, colour)


def _jern(figure: Figure, colour: Colour) -> list[str]:
    paint, light, dark = hex_of(colour), hex_of(mix(colour, WHITE, 0.4)), hex_of(mix(colour, BLACK, 0.38))
    bulk, speed, parts = figure.bulk, figure.speed, figure.parts
    chest, span, deep = 14 + 5 * bulk, 35 + 10 * bulk, 11 + 7 * bulk
    arm, sweep = (chest + span) / 2 + 2, 11 * speed
    layers = [
        plate(STEEL, (4, 4), (25, 4), (31, 7), (31, 13), (25, 17), (4, 17)),
        plate(dark, (22, 4.5), (25, 4), (31, 7), (31, 13), (25, 17), (22, 17)),
        plate(STEEL, (0, -4), (18, -4), (24, -7), (24, -13), (18, -17), (0, -17)),
    ]
    if "wings" in parts:
        wing = plate(PLATE, (-14, 8), (-19, 32), (-46, 56), (-37, 30), (-31, 8))
        layers.append(both(wing + plate(paint, (-30, 42), (-46, 56), (-39, 36))))
    for y in (7.0, 17.0)[: 1 + (speed > 0.55)]:
        flame = plate("#8fe3ff", (-32, y - 3), (-38 - 11 * speed, y), (-32, y + 3))
        layers.append(both(glow(flame, 0.9) + plate(GUN, (-18, y - 3), (-33, y - 5), (-33, y + 5), (-18, y + 3))))
    layers += [
        keel(FRAME, (-8, 15), (-22, 14), (-26, 8)),
        both(bar(PLATE, 0, arm, 27, 10 + 2 * bulk, 3) + bar(FRAME, 25, arm, 9, 9, 3)),
    ]
    if "rifle" in parts:
        layers += [bar(STEEL, 44, arm, 18, 3.6), bar(GUN, 16, arm, 32, 8), bar(FRAME, 28, arm + 6, 7, 7)]
    if "blade" in parts:
        edge = ((36, -arm - 3), (70, -arm + 9), (36, -arm + 4))
        halo = ((33, -arm - 6.5), (62, -arm + 1), (74, -arm + 10.5), (58, -arm + 11), (33, -arm + 7))
        layers += [glow(plate("#ff5fc8", *halo), 0.7), glow(plate("#fff0fb", *edge)), bar(GUN, 30, -arm, 7, 9)]
    layers += _in_hand(parts, arm)
    if bulk > 0.85 or "shield" in parts:
        layers.append(plate(dark, (27, -arm - 16), (38, -arm - 11), (42, -arm + 2), (39, -arm + 15), (31, -arm + 17)))
    shoulder = (
        (deep, chest - 2),
        (deep - sweep / 3, span - 7),
        (deep * 0.45 - sweep, span),
        (-deep * 0.7 - sweep, span + sweep / 3),
        (-deep, span - 8),
        (-deep, chest - 2),
    )
    stripe = (
        (deep * 0.55, chest + 3),
        (deep * 0.5 - sweep / 3, span - 9),
        (deep * 0.1 - sweep / 2, span - 6),
        (deep * 0.1, chest + 3),
    )
    layers += [
        keel(PLATE, (19, 7), (12, chest), (-11, chest), (-16, 8)),
        keel(dark, (21, 4.5), (15, 11), (8, 8)),
        both(plate(paint, *shoulder) + glow(plate(light, *stripe))),
    ]
    if "cannon" in parts:
        y = chest + 7
        layers += [bar(STEEL, 16, y, 50, 7), bar(GUN, -26, y, 50, 13, 3), bar(FRAME, 58, y, 11, 11)]
        layers += [glow(bar("#8fe3ff", x, y, 3.5, 9)) for x in (-2, 5, 12)]
    if "missiles" in parts:
        layers += [bar("#ff6b5e", 6, -arm + step, 10, 5.5, 2.7) for step in (-6.5, 0, 6.5)]
        layers += [bar(GUN, -14, -arm, 24, 22, 2), glow(bar(FRAME, -9, -arm, 3, 18) + bar(FRAME, -2, -arm, 3, 18))]
    if figure.sensors > 0.5 or "dish" in parts:
        layers.append(disc(STEEL, -17, -15, 9) + disc("#7dffb5", -17, -15, 3))
    return [
        *layers,
        keel(paint, (12, 3.5), (7, 8.5), (-5, 8.5), (-9, 4)),
        glow(keel("#d8fff0", (11, 3), (7, 6.5), (5, 5.5), (7.5, 1))),
        both(plate("#ffd95e", (4, 0), (-3, 14 + 7 * figure.sensors), (-1, 1))),
    ]


def _in_hand(parts: tuple[str, ...], arm: float) -> list[str]:
    held = {
        "hammer": bar(GUN, 28, -arm, 26, 5) + bar(STEEL, 46, -arm, 17, 26, 3) + glow(bar("#ffd95e", 52, -arm, 4, 24)),
        "lance": bar(GUN, -10, arm, 56, 5) + glow(plate("#8fe3ff", (44, arm - 7), (75, arm), (44, arm + 7))),
        "flamer": bar(GUN, 20, arm, 28, 11, 4) + glow(plate("#ff9a3c", (48, arm - 5), (64, arm), (48, arm + 5))),
        "harpoon": bar(GUN, 14, -arm + 9, 34, 4) + plate(STEEL, (44, -arm + 2), (58, -arm + 9), (44, -arm + 16)),
    }
    return [shape for part, shape in held.items() if part in parts]


def _pilot(figure: Figure, colour: Colour) -> list[str]:
    paint, dark, parts = hex_of(colour), hex_of(mix(colour, BLACK, 0.38)), figure.parts
    span = 31 + 6 * figure.bulk
    layers = [bar(FRAME, 4, 12, 26, 14, 7), bar(FRAME, -22, -12, 26, 14, 7), bar(GUN, -28, 0, 18, 34, 5)]
    if "wings" in parts:
        layers.append(both(plate(PLATE, (-16, 10), (-26, 46), (-42, 50), (-30, 10))))
    layers.append(both(plate(dark, (0, span), (24, 20), (32, 9), (24, 5), (2, span - 15))))
    if "missiles" in parts:
        layers += [bar(GUN, -24, 24, 70, 13, 3), bar("#ff6b5e", 44, 24, 14, 10, 5)]
    elif "rifle" in parts:
        layers += [bar(GUN, 14, 7, 34, 10), bar(STEEL, 46, 7, 22, 5)]
    if "blade" in parts:
        layers.append(plate(PLATE, (28, -14), (56, -14), (28, -6)))
    return [
        *layers,
        bar(paint, -15, 0, 27, 2 * span, 13),
        disc(PLATE, 1, 0, 17),
        glow(keel("#16324a", (17, 5), (12, 12), (7, 10), (9, 0))),
    ]


def _drone(figure: Figure, colour: Colour) -> list[str]:
    rotors = [
        both(plate(GUN, (0, 0), (x, 21), (x, 29)) + disc(FRAME, x, 25, 16) + glow(disc("#8fe3ff", x, 25, 11), 0.6))
        for x in (-24, 22)
    ]
    gun = [bar(STEEL, 10, 0, 52, 8)] if "rifle" in figure.parts else []
    return [*rotors, *gun, keel(hex_of(colour), (26, 6), (12, 16), (-18, 14), (-24, 5)), glow(disc("#d8fff0", 8, 0, 7))]
