"""The editor's forms: the table, and the thing that is chosen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, get_args

from engine.battle.complaint import Complaint
from engine.battle.wording import signed
from engine.board.geometry import inches, yards
from engine.board.table import Setting
from engine.draw import theme
from engine.files.maps.editing import Thing, stretched
from engine.files.maps.map_file import HEIGHTS, TerrainForm, allowed_yards
from engine.files.maps.reshaping import mirrored, moved, turned
from engine.files.maps.starting import check_size
from engine.rules.forms import fold
from engine.ui.column import Column, Pill
from engine.ui.dialog import Answers, Asking, Dialog
from engine.ui.editor.canvas import size_told
from engine.ui.editor.toolbox import GROUPS
from engine.ui.lengths import read_size, stepped

if TYPE_CHECKING:
    from engine.ui.editor.editor_screen import EditorScreen


class Forms:
    def __init__(self, screen: "EditorScreen") -> None:
        self.screen = screen

    def _ask(
        self, label: str, now: float, to: Callable[[float], object], note: str = "Such as 12.5, 4 ft or 30 cm."
    ) -> None:
        def submit(text: str) -> None:
            to(read_size(text, self.screen.plan.table))

        self.screen.host.push(Asking(self.screen.host, label, inches(now), submit, lambda text: ("OK", note), 12))

    def _length(self, column: Column, label: str, now: float, step: float, to: Callable[[float], object]) -> None:
        column.stepper(
            label, f'{round(now, 2):g}"', lambda by: to(stepped(now, step, by)), partial(self._ask, label, now, to)
        )

    def _named(self, column: Column, name: str, submit: Callable[[str], object]) -> None:
        host = self.screen.host
        column.button(f"{name}  ›", lambda: host.push(Asking(host, "Its name", name, submit)), name="Name")

    def head(self, **changes: Any) -> None:
        self.screen.become(self.screen.plan.with_head(**changes))

    def resize(self, width: float, depth: float, whole: bool) -> None:
        """Whatever is traced from a picture keeps to it."""
        check_size((width, depth))
        plan = self.screen.plan
        if not (whole or plan.table.picture):
            self.screen.become(plan.with_edges((width, depth)))
            return
        keys = stretched(plan.keys, (width, depth))
        if whole and (scale := keys.get("yards_per_inch")):
            keys["yards_per_inch"] = allowed_yards(scale * plan.table.width / width)
        self.screen.become(keys)

    def paint_table(self, column: Column) -> None:
        screen, table, host = self.screen, self.screen.plan.table, self.screen.host
        width, depth = table.width, table.depth
        column.heading("The table")
        self._named(column, table.name, lambda name: self.head(name=name))
        self._length(column, "Width", width, 6, lambda to: self.resize(to, depth, False))
        self._length(column, "Depth", depth, 6, lambda to: self.resize(width, to, False))
        note = "Type the new width. The depth and everything on the table grow or shrink with it."
        whole = partial(
            self._ask, "Resize everything", width, lambda to: self.resize(to, depth * to / width, True), note
        )
        column.button("Resize everything…", whole, name="Resize")
        column.pills(
            Pill(f"{scale.title()} scale", partial(self.head, scale=scale), scale == table.scale)
            for scale in ("jern", "pilot")
        )
        column.heading("Ground")
        column.pills(
            Pill(each.title(), partial(self.head, ground=each), each == table.setting, f"ground {each}")
            for each in get_args(Setting)
        )
        if table.picture:
            answers: Answers = [
                ("Another photo", screen.choose_photo),
                ("No picture", partial(self.head, picture=None)),
            ]
            column.button(
                "Its picture…",
                lambda: host.push(Dialog(host, "Its picture", "The terrain stays.", answers)),
                name="Photo",
            )
        else:
            column.button("Use a photo of your table…", screen.choose_photo, name="Photo")
        column.heading("For JAGS")
        scale = table.yards_per_inch
        column.stepper(
            "An inch is", yards(scale), lambda by: self.head(yards_per_inch=max(0.5, round(scale * 2 + by) / 2))
        )
        dark = table.darkness
        column.stepper("Darkness", signed(-dark) if dark else "None", lambda by: self.head(darkness=max(0, dark + by)))

    def paint_thing(self, column: Column, thing: Thing) -> None:
        screen, keys = self.screen, self.screen.plan.at(thing)

        def change(**changes: Any) -> None:
            screen.change({**keys, **changes})

        def rename(name: str) -> None:
            if fold(name) != fold(keys["name"]) and fold(name) in (
                fold(each["name"]) for each in screen.plan.keys[thing.part]
            ):
                raise Complaint(f"There is already one called {name}.")
            change(name=name)

        column.heading(f"{keys.get('kind') or thing.part[:-1]} · {size_told(keys)}")
        if thing.part == "terrain":
            self._paint_piece(column, screen.plan.form.terrain[thing.number], change)
        else:
            self._named(column, keys["name"], rename)
        if thing.part == "objectives":
            self._length(column, "Radius", keys.get("radius", 3), 0.5, lambda to: change(radius=to))
        elif thing.part == "zones":
            column.pills(
                Pill(f"{which} side's", partial(screen.reorder, place), thing.number == place)
                for place, which in enumerate(("First", "Second"))
            )
        column.take(2)
        if "circle" not in keys and "at" not in keys:
            column.pills(
                Pill(f"Turn {way}", partial(screen.change, turned(keys, by)))
                for way, by in (("left", -15), ("right", 15))
            )
        size = screen.plan.keys["size"]
        column.pills(
            [
                Pill("Copy", partial(screen.copy, moved(keys, (1, 1)))),
                Pill("Copy opposite", partial(screen.copy, mirrored(keys, size))),
            ]
        )
        on_top = [Pill("Put on top", partial(screen.reorder, len(screen.plan.form.terrain)))] * (
            thing.part == "terrain"
        )
        column.pills([*on_top, Pill("Delete", screen.delete, colour=theme.ALARM)])
        column.button("‹ The table", partial(setattr, screen.tools, "chosen", None), name="The table")

    def _paint_piece(self, column: Column, piece: TerrainForm, change: Callable[..., None]) -> None:
        def recast(kind: str) -> None:
            change(
                kind=kind,
                height=piece.height if HEIGHTS[kind] and piece.stands else None,
                health=None,
                open=None,
                locked=None,
            )

        kinds = [kind for group in GROUPS.values() for kind in group]
        column.stepper(
            "Kind", piece.kind.title(), lambda by: recast(kinds[(kinds.index(piece.kind) + by) % len(kinds)])
        )
        if HEIGHTS[piece.kind]:
            self._length(
                column, "Height", piece.stands, 0.5 if piece.stands < 4 else 1, lambda to: change(height=max(0.1, to))
            )
        if piece.line:
            step = 0.1 if piece.thickness < 1 else 0.5
            self._length(column, "Thickness", piece.thickness, step, lambda to: change(thickness=max(0.1, to)))
        if piece.kind == "door":
            states = {"Shut": (False, False), "Open": (True, False), "Locked": (False, True)}
            column.pills(
                Pill(name, partial(change, open=state[0], locked=state[1]), state == (piece.open, piece.locked))
                for name, state in states.items()
            )
        if piece.kind in ("building", "rock", "wall", "door"):
            column.pills(
                Pill(name, partial(change, health=health), health == piece.health)
                for name, health in (("As the rules say", None), ("Unbreakable", 0))
            )
            now = piece.health or 0
            column.stepper(
                "Health",
                str(now or ("Usual" if piece.health is None else "No limit")),
                lambda by: change(health=max(0, now + 5 * by) or None),
            )
