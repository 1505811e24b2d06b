"""The map in the editor, with its zones, what is chosen, and what is being drawn."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import shapely
from pygame import FRect

from engine.battle.complaint import Complaint
from engine.board.geometry import Point, add, inches, sub
from engine.board.values import replace
from engine.draw import theme
from engine.draw.picture import bare
from engine.draw.sketch import paint_grid
from engine.draw.tokens import paint_objectives
from engine.files.maps.advice import Advice
from engine.files.maps.editing import Plan, outlines_for
from engine.files.maps.reshaping import handles
from engine.files.saving import Keys
from engine.ui.editor.tools import OBJECTIVE, SELECT, Tools
from engine.ui.gui import Gui
from engine.ui.viewport import Viewport


class Canvas(Viewport):
    def draw(self, gui: Gui, tools: Tools, advice: Sequence[Advice]) -> None:
        plan, table = tools.plan, tools.plan.table
        if self.camera.size != (table.width, table.depth):
            self.camera = replace(self.camera, size=(table.width, table.depth)).zoomed(0, (0, 0))
        to_table = self.camera.to_table

        def click() -> None:
            if self.pointed(gui):
                tools.click(to_table(gui.pointer))
            elif tools.tool == SELECT:
                tools.chosen = None

        self.listen(gui, click, lambda: tools.grab(to_table(gui.pressed_at)), lambda: tools.drop(to_table(gui.pointer)))
        with gui.clipped(self.rect):
            self.backdrop(gui, table, plan, (tools.snaps, advice), partial(self._paint_marks, gui, tools, advice))
            with gui.clipped(FRect(self.camera.view).inflate(16, 24)):
                self._paint_hand(gui, tools, plan)

    def _paint_marks(self, gui: Gui, tools: Tools, advice: Sequence[Advice]) -> None:
        camera, table = self.camera, tools.plan.table
        gui.frame(self.shown(), theme.RAISED, 2)
        with gui.clipped(self.shown()):
            paint_grid(gui, camera, table, (1 if camera.zoom > 20 else 6) * tools.snaps)
            self._trace(gui, [rim for each in advice for rim in each.trapped], theme.GOLD, 70)
            for number, zone in enumerate(table.zones):
                bad = any(each.place == ("zones", number) for each in advice)
                colour = (theme.SKY, theme.HARM, theme.SOFT)[min(number, 2)]
                outline = camera.all_to_screen(zone.outline)
                gui.wash([outline], colour, 34 if number < 2 else 0)
                gui.dashes([*outline, outline[0]], colour, 1.5, 8, 6)
                middle = shapely.Polygon(zone.outline).point_on_surface()
                gui.tag("! " * bad + zone.name, camera.to_screen((middle.x, middle.y)), colour, 11)
            paint_objectives(gui, camera, bare(table))
            for objective in table.objectives:
                gui.label(objective.name, add(camera.to_screen(objective.at), (0, 20)), 11, theme.GOLD, 120)

    def _trace(self, gui: Gui, outlines: Sequence[Sequence[Point]], colour: theme.Colour, opacity: int = 50) -> None:
        for outline in map(self.camera.all_to_screen, outlines):
            gui.wash([outline], colour, opacity)
            gui.path([*outline, outline[0]], colour, 2)

    def _ghost(self, gui: Gui, part: str, keys: Keys) -> bool:
        with suppress(Complaint):
            self._trace(gui, outlines_for(part, keys), theme.GOLD)
            return True
        return False

    def _paint_hand(self, gui: Gui, tools: Tools, plan: Plan) -> None:
        camera = self.camera
        pointer = camera.to_table(gui.pointer) if self._drag == "pull" else self.pointed(gui)
        if tools.chosen:
            keys = plan.at(tools.chosen)
            self._trace(gui, plan.outlines(tools.chosen), theme.WHITE, 24)
            if tools.pulled and pointer and self._drag == "pull":
                self._ghost(gui, tools.chosen.part, keys := tools.pulled(pointer))
                self._tag(gui, size_told(keys))
            if tools.tool == SELECT:
                for at in camera.all_to_screen(tools.roomy_middles(keys)):
                    if self.rect.collidepoint(at):
                        gui.disc(at, 4.5, theme.NIGHT)
                        gui.ring(at, 4.5, theme.WHITE)
                for at in camera.all_to_screen(handles(keys)):
                    gui.box(FRect(0, 0, 10, 10).move_to(center=at), theme.WHITE, 2, theme.NIGHT)
        if tools.tool == SELECT:
            return
        points = [*tools.points, *([tools.aimed(pointer)] if pointer else [])]
        if points and (tools.points or tools.tool == OBJECTIVE):
            sound = self._ghost(gui, tools.part, keys := tools.drawn(points))
            if tools.shape in ("Outline", "Line") and tools.points:
                crossed = not sound and len({*points}) > 3
                gui.path(camera.all_to_screen(points), theme.ALARM if crossed else theme.GOLD, 2)
                self._tag(gui, inches(math.dist(*points[-2:])) if pointer else "")
            elif pointer and tools.points:
                self._tag(gui, size_told(keys))
        for number, at in enumerate(camera.all_to_screen(points)):
            gui.disc(at, 4 if number else 6, theme.NIGHT)
            gui.disc(at, 3 if number else 5, theme.GOLD)

    def _tag(self, gui: Gui, words: str) -> None:
        if words:
            gui.tag(words, FRect(add(gui.pointer, (-40, -38)), (80, 20)).clamp(FRect(self.camera.view)).center)


def size_told(keys: Keys) -> str:
    if "circle" in keys or "at" in keys:
        return f"{inches(2 * (keys['circle'][2] if 'circle' in keys else keys.get('radius', 3)))} across"
    line = shapely.LineString(handles(keys))
    across, down = sub(line.bounds[2:], line.bounds[:2])
    return f"{inches(line.length)} long" if "line" in keys else f"{inches(across)} × {inches(down)}"
