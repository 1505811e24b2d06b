"""Adding units, and adding or removing terrain."""

from collections.abc import Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.battle.commands import Command
from engine.battle.complaint import Complaint
from engine.battle.preview import Preview
from engine.battle.state import Recruit, Unit
from engine.board.geometry import Point, circle, inches, rounded, sub
from engine.board.ground import ground_of
from engine.board.table import Terrain, TerrainKind
from engine.draw import theme
from engine.files.carrying import library_for
from engine.files.game import game_named, load_sheet
from engine.rules.skirmish.book import stored
from engine.ui.column import Column, Pill
from engine.ui.desks.referee_tab import Tab

if TYPE_CHECKING:
    from engine.ui.desks.referee import RefereeDesk

HEIGHTS: dict[TerrainKind, float] = {
    "building": 6, "wall": 2, "rock": 4, "woods": 6, "smoke": 6, "hill": 2, "rubble": 0,
    "water": 0, "ice": 0, "road": 0,
}  # fmt: skip
"""What can be added, and how tall it starts."""


class RecruitTab(Tab):
    def __init__(self, desk: "RefereeDesk") -> None:
        super().__init__(desk)
        self.side, self.library = self.state.turn.side, library_for(self.screen.battle.setup)
        self.path: Path | None = None
        self.sheet: Mapping[str, Any] = {}

    @cached_property
    def roster(self) -> dict[str, dict[Path, str]]:
        kinds = game_named(self.screen.battle.header.rules).kinds
        return {kind: {path: self.library.name_of(path) for path in self.library.paths(kind)} for kind in kinds}

    def pick(self, path: Path) -> None:
        self.sheet, self.path = stored(load_sheet(path, self.library)), path

    def escape(self) -> bool:
        picked, self.path = self.path, None
        return picked is not None

    def click(self, point: Point | None, unit: Unit | None) -> None:
        if self.path is None:
            raise Complaint("Choose a unit on the left first.")
        if point:
            self.give(Command("rule enlist", point=rounded(point), recruit=Recruit(self.side, self.sheet)))
            self.path = None

    def preview(self, point: Point | None, unit: Unit | None) -> Preview | None:
        if self.path is None or point is None:
            return None
        title = f"{self.library.name_of(self.path)} joins {self.side}"
        return Preview(title, notes=("Click to put it there. It can act this round.",), outline=circle(point, 1, 24))

    def fill(self, column: Column) -> None:
        state = self.state
        column.heading("Joins")
        column.pills(
            Pill(
                side.name,
                partial(setattr, self, "side", side.name),
                side.name == self.side,
                f"joins {side.name}",
                theme.side_colour(state, side.name),
            )
            for side in state.sides
        )
        column.note(
            "Now click the table." if self.path else "Choose a unit, then click the table.",
            theme.GOLD if self.path else theme.SOFT,
        )
        for kind, names in self.roster.items():
            column.heading(kind)
            column.pills(
                Pill(name, partial(self.pick, path), path == self.path, f"recruit {name}")
                for path, name in names.items()
            )


class TerrainTab(Tab):
    def __init__(self, desk: "RefereeDesk") -> None:
        super().__init__(desk)
        self.kind: TerrainKind | None = None
        """None removes."""
        self.height = 0.0
        self.corner: Point | None = None
        self.take("building")

    def take(self, kind: TerrainKind | None) -> None:
        self.kind, self.height, self.corner = kind, HEIGHTS[kind] if kind else 0, None

    def open(self) -> None:
        self.corner = None

    def escape(self) -> bool:
        started, self.corner = self.corner, None
        return started is not None

    def _inside(self, point: Point) -> Point:
        table = self.state.table
        return round(min(max(point[0], 0), table.width), 2), round(min(max(point[1], 0), table.depth), 2)

    def _outline(self, point: Point) -> tuple[Point, ...]:
        (left, top), (right, bottom) = self.corner or point, self._inside(point)
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def _piece_at(self, point: Point) -> Terrain | None:
        return max(
            ground_of(self.state.table).pieces_at(point, 0.2)[::-1], key=lambda piece: piece.height, default=None
        )

    def grab(self, point: Point, unit: Unit | None) -> bool:
        self.corner = self._inside(point) if self.kind else None
        return self.kind is not None

    def click(self, point: Point | None, unit: Unit | None) -> None:
        if point is None:
            return
        if self.kind is None:
            piece = self._piece_at(point)
            self.give(Command("rule clear", piece=piece.id if piece else None))
        elif self.corner is None:
            self.corner = self._inside(point)
        else:
            outline, self.corner = self._outline(point), None
            self.give(Command("rule build", terrain=Terrain("", self.kind, outline, self.height)))

    def preview(self, point: Point | None, unit: Unit | None) -> Preview | None:
        if point and self.kind is None and (piece := self._piece_at(point)):
            return Preview(f"Remove {piece.name}", outline=piece.outline)
        if point and self.corner:
            outline = self._outline(point)
            across, down = (inches(abs(each)) for each in sub(outline[2], outline[0]))
            return Preview(f"Add: {self.kind}, {across} × {down}", outline=outline)
        return None

    def raise_by(self, by: int) -> None:
        self.height = min(100, max(0.5, self.height + by / 2))

    def fill(self, column: Column) -> None:
        column.heading("Add")
        column.pills(Pill(kind.title(), partial(self.take, kind), kind == self.kind) for kind in HEIGHTS)
        if self.height:
            column.stepper("Height", self.state.table.told(self.height), self.raise_by)
        column.heading("Or")
        column.pills([Pill("Remove a piece", partial(self.take, None), self.kind is None)])
        column.note(
            "Drag out its area, or click two opposite corners." if self.kind else "Click the piece.", theme.GOLD
        )
