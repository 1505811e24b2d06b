"""A person, standing on the base and seen from the front, since from above a person is only a hat."""

from collections.abc import Sequence

from engine.battle.state import Figure
from engine.board.geometry import Point
from engine.draw.svg import FRAME, GUN, INK, PLATE, STEEL, bar, disc, glow, hex_of, plate
from engine.draw.theme import BLACK, Colour, mix

SKINS = {"pale": "#f3cfb3", "tan": "#dca678", "brown": "#b07a4e", "dark": "#7d5237"}
HAIRS = {"black": "#2b2630", "brown": "#6b4428", "blond": "#e6c566", "red": "#d9542b", "white": "#eceff4"}
TROUSERS = "#55607a"
# It looks to the right, and holds whichever of these comes first.
HELD = ("rifle", "blaster", "pistol", "blade", "claws", "club")


def person(figure: Figure, colour: Colour) -> list[str]:
    parts, paint, dark = figure.parts, hex_of(colour), hex_of(mix(colour, BLACK, 0.35))
    skin = next((tone for name, tone in SKINS.items() if f"{name} skin" in parts), SKINS["tan"])
    hair = next((tone for name, tone in HAIRS.items() if f"{name} color" in parts), HAIRS["black"])
    chest, hip = 17 + 9 * figure.bulk, 12 + 5 * figure.bulk
    held = next((each for each in parts if each in HELD), "")
    layers = [plate(hair, (-15, -60), (11, -60), (15, -28), (-21, -24))] * ("long hair" in parts)
    layers += [plate(dark, (-chest, -30), (chest, -30), (hip + 9, 24), (-hip - 13, 24))] * ("coat clothes" in parts)
    for side in (-1, 1):
        layers.append(plate(TROUSERS, (0, 0), (side * hip, 0), (side * (hip + 5), 36), (side * (hip - 7), 36), (0, 12)))
        layers.append(bar(FRAME, side * (hip - 1) - 7, 39, 18, 9, 4))
    layers += [
        _arm(dark, (-chest + 3, -31), (-chest - 8, -13), (-chest - 5, 3)) + disc(skin, -chest - 5, 6, 6),
        plate(paint, (-chest, -34), (-7, -39), (7, -39), (chest, -34), (hip, 3), (-hip, 3)),
        bar(STEEL, -hip + 2, -20, 2 * hip - 4, 22, 4)
        if "vest clothes" in parts
        else plate(PLATE, (-6, -38), (7, -38), (1, -14)),
        bar(FRAME, -hip, 2, 2 * hip, 6),
        *_head(parts, skin, hair, dark),
        _arm(paint, (chest - 3, -31), (chest + 6, -16), (chest + 16, -20)),
        _weapon(held, chest + 18, -20),
        disc(skin, chest + 18, -20, 6),
    ]
    return layers


def _arm(sleeve: str, *joints: Point) -> str:
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in joints)
    strokes = ((INK, 14), (sleeve, 11))
    return "".join(
        f'<polyline points="{points}" fill="none" stroke="{ink}" stroke-width="{width}" stroke-linecap="round"/>'
        for ink, width in strokes
    )


def _head(parts: Sequence[str], skin: str, hair: str, cloth: str) -> list[str]:
    fringe = ((-16, -50), (-15, -64), (-5, -72), (8, -71), (16, -63), (15, -58), (-2, -62), (-9, -57), (-11, -48))
    under = [disc(cloth, -1, -54, 20)] * ("hood hair" in parts)
    over = [plate(hair, *fringe)] * ("short hair" in parts or "long hair" in parts)
    over += [plate(STEEL, (-17, -48), (-16, -65), (-6, -73), (8, -73), (17, -64), (19, -58), (-8, -58), (-10, -46))] * (
        "helmet hair" in parts
    )
    eyes = (
        bar("#ff6b5e", -5, -53, 22, 7, 3)
        if "visor" in parts
        else glow(disc(INK, -1, -53, 2.3) + disc(INK, 9, -53, 2.3))
    )
    return [*under, disc(skin, 1, -53, 15 - 2 * bool(under)), *over, eyes]


def _weapon(held: str, x: float, y: float) -> str:
    claws = (plate(PLATE, (x, y + dy - 3), (x + 26, y + 2 * dy - 8), (x + 2, y + dy + 3)) for dy in (-5, 0, 5))
    return {
        "rifle": bar(GUN, x - 26, y - 4, 40, 9) + bar(STEEL, x + 12, y - 6, 19, 5),
        "blaster": bar(GUN, x - 12, y - 6, 34, 13, 4) + glow(bar("#8fe3ff", x + 20, y - 6, 8, 9, 3)),
        "pistol": bar(GUN, x - 3, y - 1, 8, 14) + bar(STEEL, x - 4, y - 8, 28, 8),
        "blade": plate(PLATE, (x - 3, y - 4), (x + 16, y - 50), (x + 18, y - 38), (x + 5, y - 2)),
        "club": plate(GUN, (x - 4, y + 4), (x + 8, y - 40), (x + 18, y - 36), (x + 2, y + 6)),
        "claws": "".join(claws),
    }.get(held, "")
