"""The SVG shapes that figures are assembled from. A figure faces east, on a base with a radius of 50."""

from engine.draw.theme import Colour

FRAME, GUN, STEEL, PLATE, INK = "#39414f", "#6f7a8c", "#b4bdcb", "#eef1f6", "#0a0d12"


def hex_of(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def plate(fill: str, *points: tuple[float, float]) -> str:
    return f'<polygon points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" fill="{fill}"/>'


def keel(fill: str, *half: tuple[float, float]) -> str:
    """A plate that is the same on both sides of the centre line."""
    return plate(fill, *half, *((x, -y) for x, y in reversed(half)))


def bar(fill: str, x: float, y: float, length: float, width: float, rounding: float = 1.5) -> str:
    return f'<rect x="{x}" y="{y - width / 2}" width="{length}" height="{width}" rx="{rounding}" fill="{fill}"/>'


def glow(shape: str, opacity: float = 1) -> str:
    return f'<g stroke="none" opacity="{opacity}">{shape}</g>'


def both(shape: str) -> str:
    return f'{shape}<g transform="scale(1,-1)">{shape}</g>'


def disc(fill: str, x: float, y: float, radius: float) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'
