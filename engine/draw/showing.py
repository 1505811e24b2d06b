"""The table in motion, with no controls: for the players' window, and for a GIF."""

from pygame import FRect, Surface

from engine.battle.events import RULING, Event
from engine.battle.state import State
from engine.battle.wording import listed
from engine.draw import theme
from engine.draw.camera import Camera
from engine.draw.emblems import paint_team
from engine.draw.pen import Pen
from engine.draw.sketch import paint_grid
from engine.draw.stage import Stage
from engine.draw.stage_effects import paint_effects, paint_trails
from engine.draw.terrain import paint_table
from engine.draw.tokens import paint_markers, paint_objectives, paint_units, paint_zones


class Showing:
    def __init__(self) -> None:
        self._shows: object = None
        self._backdrop = Surface((0, 0))

    def paint(self, pen: Pen, camera: Camera, stage: Stage, grid: float = 0) -> None:
        state = stage.state
        shows = (camera, pen.scale, pen.surface.size, state.table, not state.turn.round, grid)
        if shows == self._shows:
            pen.surface.blit(self._backdrop)
        else:
            pen.surface.fill(theme.NIGHT)
            paint_table(pen, camera, state.table)
            with pen.clipped(camera.table_rect):
                paint_grid(pen, camera, state.table, grid)
                paint_zones(pen, camera, state)
                paint_objectives(pen, camera, state)
            self._shows, self._backdrop = shows, pen.surface.copy()
        paint_trails(pen, camera, stage)
        paint_units(pen, camera, state, stage.units())
        paint_markers(pen, camera, state)
        paint_effects(pen, camera, stage)


def paint_caption(pen: Pen, rect: FRect, state: State, event: Event | None) -> None:
    """The round and the score, and under them what has just happened."""
    pen.box(rect, theme.PANEL, 8)
    area = rect.inflate(-24, 0)
    x, top = area.right, area.y + rect.h * 0.3
    for team, (name, points) in reversed(state.standings().items()):
        colour = theme.side_colour(state, team)
        x -= pen.text(f"{name} {points}", (x, top), 14, colour, "SemiBold", "midright", area.w / 6)
        x -= 12 + paint_team(pen, state, team, (x, top))
    doing = "" if state.outcome else f" · {state.turn.side}"
    pen.text(
        state.progress + doing,
        (area.x, top),
        14,
        theme.side_colour(state, state.side_in_front),
        "Bold",
        width=x - area.x,
    )
    words = listed((event.kind == RULING and "Ruling", event.title, event.detail), " · ") if event else state.title
    pen.text(words, (area.x, area.y + rect.h * 0.71), 13, width=area.w)
