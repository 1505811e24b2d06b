"""The editor's left panel: what to draw, and how."""

from functools import partial
from typing import TYPE_CHECKING

from engine.draw import theme
from engine.ui.column import Column, Pill
from engine.ui.editor.tools import OBJECTIVE, SELECT, SHAPES, ZONE

if TYPE_CHECKING:
    from engine.ui.editor.editor_screen import EditorScreen

GROUPS = {
    "Solid": ("building", "rock", "wall", "door", "drop"),
    "Cover": ("woods", "smoke", "hill"),
    "Surfaces": ("road", "water", "ice", "rubble"),
}
DOES = {
    "building": "Solid, with a roof to stand on. A Pilot can go inside.",
    "rock": "Solid, with a top to stand on.",
    "wall": "Stops walks and flights, and hides what is behind it.",
    "door": "A wall that opens. It cuts its own gap in a wall.",
    "drop": "A gap that nobody walks across.",
    "woods": "Light cover.",
    "smoke": "Light cover.",
    "hill": "Lifts whoever is on it, and hides what is behind it.",
    "road": "Open ground. Over water it is a bridge.",
    "water": "A flight that ends here keeps less momentum.",
    "ice": "A flight that ends here keeps more momentum.",
    "rubble": "A flight that ends here keeps less momentum.",
    ZONE: "Two sides deploy in the first two zones, and more sides in the last four.",
    OBJECTIVE: "Missions score these.",
}
HINTS = {
    SELECT: "Click a thing to choose it, and again for what is under it. Drag it, a corner, or the dot on an edge.",
    OBJECTIVE: "Click to place one.",
    "door": "Click a wall for a door that a base can pass, or drag one of any width.",
    "Box": "Drag it out, or click two opposite corners.",
    "Circle": "Drag from its centre to its rim.",
    "Outline": "Click each corner. Click the first again, or press Enter, to close it. Or drag out a box.",
    "Line": "Click each bend, then the last again or Enter. Or drag a straight one.",
}


def paint_tools(screen: "EditorScreen", column: Column) -> None:
    tools = screen.tools

    def pills(*names: str) -> None:
        column.pills(
            Pill(name.title(), partial(tools.take, name), tools.tool == name, colour=theme.GOLD) for name in names
        )

    pills(SELECT)
    for heading, kinds in (*GROUPS.items(), ("Mission", (ZONE, OBJECTIVE))):
        column.heading(heading)
        pills(*kinds)
    drawing = tools.tool not in (SELECT, OBJECTIVE)
    if drawing:
        column.heading("Shape")
        shapes = SHAPES[: 3 if tools.tool == ZONE else 4]
        column.pills(Pill(shape, partial(tools.take_shape, shape), shape == tools.shape) for shape in shapes)
    column.take(2)
    door = tools.tool == "door" and tools.shape == "Line"
    column.note(HINTS[tools.shape if drawing and not door else tools.tool], theme.GOLD)
    column.note(DOES.get(tools.tool, ""))
    column.pills([Pill('Snap to ½"', partial(setattr, tools, "snaps", not tools.snaps), tools.snaps, "Snap")])
