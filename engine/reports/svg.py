"""A chart's shapes as SVG."""

from html import escape

from engine.draw.svg import hex_of
from engine.reports import charts


def drawn(shape: charts.Shape) -> str:
    colour = hex_of(shape.colour)
    match shape:
        case charts.Stroke(points, _, width):
            listing = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
            return f'<polyline points="{listing}" fill="none" stroke="{colour}" stroke-width="{width:g}"/>'
        case charts.Bar(x, y, width, height, _, corner):
            size = f'width="{width:.1f}" height="{height:.1f}" rx="{corner}"'
            return f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{colour}"/>'
        case charts.Dot((x, y), radius):
            return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:g}" fill="{colour}"/>'
        case charts.Words(text, (x, y), width, _, size, right):
            # The browser's font is unknown, so the room is judged by a letter's usual width.
            room = int(width / size / 0.5)
            shown = text if len(text) <= room else text[: room - 1] + "…"
            place = f'x="{x:.1f}" y="{y + size * 0.35:.1f}" text-anchor="{"end" if right else "start"}"'
            inside = f"{escape(shown)}<title>{escape(text)}</title>"
            return f'<text {place} font-size="{size:g}" fill="{colour}">{inside}</text>'
