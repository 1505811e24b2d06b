"""The builder: a unit and its Pilot side by side, the catalogue, and what each change does to the odds."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from engine.battle.complaint import Complaint
from engine.battle.wording import listed, stopped
from engine.draw import theme
from engine.draw.lettering import abridged
from engine.files.builds import open_alone, open_unit, save_unit
from engine.files.checking import users_of
from engine.files.game import BoardGame, game_named
from engine.files.library import GAME_OF
from engine.files.places import PICTURES
from engine.files.work import Leaf, Leaves, Work
from engine.reports.sheets import sheet_of
from engine.rules.bench import Bench, Build
from engine.ui.browse_screen import BrowseScreen
from engine.ui.column import Column
from engine.ui.dialog import Answers, Dialog
from engine.ui.entry import Entry
from engine.ui.gui import Action, Gui
from engine.ui.hangar.offers_panel import OffersPanel
from engine.ui.hangar.part_panel import PartPanel
from engine.ui.hangar.printing import offer_pdf
from engine.ui.hangar.roster import ChooseScreen, Roster
from engine.ui.hangar.spar_panel import Maybe, SparPanel
from engine.ui.hangar.testing import show_trial, trial_label
from engine.ui.hangar.words_panel import WordsPanel
from engine.ui.help_screen import HelpScreen
from engine.ui.screen import Host, TopButton
from engine.ui.sheet_screen import SheetScreen
from engine.ui.workshop import KEPT, Workshop

HOW = (
    ("Name it, or search", "Click the field, and type"),
    ("Change a stat", "− and +, or click it to type"),
    ("Add gear, a skill or a trait", "Click it in the catalogue"),
    ("See what that would do", "Point at it, or at − or +"),
    ("Take it away", "×"),
    ("Use a photo as its token", "Click the token, or drop one"),
    ("Undo, redo", "Ctrl+Z, Ctrl+Y"),
    ("Save", "Ctrl+S"),
)


class BenchScreen(Workshop):
    widest = 1560

    def __init__(self, host: Host, work: Work, saved: Callable[[Path], None] | None = None) -> None:
        """With `saved`, saving a finished unit hands it over and leaves."""
        super().__init__(host, work)
        self.saved, self.game = saved, game_named(GAME_OF[work.leaves[0].keys["kind"]])
        self.parts = [PartPanel(self, index) for index in range(2)]
        self.offers, self.words = OffersPanel(self), WordsPanel(self)
        self.spar = SparPanel(self, self.game) if isinstance(self.game, BoardGame) else None
        self.field: Entry = self.offers.search if work.source else self.parts[0].name
        self.maybe: Maybe | None = None
        """What a click where the pointer is would make."""
        self._sharers: dict[tuple[Path, ...], str] = {}
        self._shown: Leaves | None = None
        self.refresh()

    def refresh(self) -> None:
        if self._shown is not self.work.leaves:
            self._shown = self.work.leaves
            self.benches: list[Bench] = self.game.benches(self.builds(), self.library)
            self.sheet = self.game.assembled(self.builds(), self.library)
            for part, leaf in zip(self.parts, self.work.leaves, strict=False):
                part.show_name(leaf.keys["name"])
            self.words.show()

    def builds(self, leaves: Leaves | None = None) -> list[Build]:
        return [leaf.keys for leaf in leaves or self.work.leaves]

    def supposing(self, index: int, keys: Build) -> Leaves:
        """A change to what is the same for a whole pair is made to both."""
        leaves = self.work.leaves
        groups = (
            group for group in self.game.for_both if any(keys.get(key) != leaves[index].keys.get(key) for key in group)
        )
        changed = [key for group in groups for key in group]

        def other(leaf: Leaf) -> Build:
            merged = {**leaf.keys, **{key: keys.get(key) for key in changed}}
            return {key: value for key, value in merged.items() if value is not None}

        return tuple(Leaf(keys if number == index else other(leaf), leaf.slot) for number, leaf in enumerate(leaves))

    def change(self, index: int, keys: Build | None, run: object = None) -> None:
        if keys is None:
            raise Complaint("It cannot be that.")
        self.work.become(self.supposing(index, keys), run)

    def set(self, index: int, run: object = None, **changes: object) -> None:
        keys = {**self.work.leaves[index].keys, **changes}
        self.change(index, {key: value for key, value in keys.items() if value is not None}, run)

    @property
    def flaws(self) -> list[str]:
        self.refresh()
        return [flaw for bench in self.benches for flaw in bench.flaws]

    def save(self, copying: bool = False, draft: bool = False) -> Path:
        flawed = bool(self.flaws)
        path = save_unit(self.work, self.library, draft or flawed, copying)
        name = self.work.leaves[0].keys["name"]
        if self.saved and not (draft or flawed):
            self.close()
            self.saved(path)
        else:
            why = " It breaks a rule, so it cannot play yet." * flawed
            self.say_saved(f"{name} is saved{' as a draft' * (draft or flawed)}.{why}", path)
        return path

    def reopen(self, path: Path) -> Work:
        return open_unit(path, self.library)

    def files_changed(self, changed: list[Path]) -> None:
        self._shown = None
        if self.spar:
            self.spar.forget()
        super().files_changed(changed)

    def sharers(self, index: int) -> list[str]:
        """A note, for a Pilot whose file other Jern name too."""
        source = self.work.sources.get(self.work.leaves[index].slot)
        if not (source and source.own and source.keys.get("kind") in self.game.kinds[1:]):
            return []
        if (key := (source.path, *(each.path for each in self.work.files()))) not in self._sharers:
            others = [path for path in users_of([source.path], self.game.kinds[0]) if path not in key]
            self._sharers[key] = listed(map(self.library.name_of, others))
        return [f"A change here also reaches {names}." for names in [self._sharers[key]] if names]

    def print(self) -> None:
        if self.flaws:
            raise Complaint(f"Mend this before printing it: {stopped(self.flaws[0])}")
        offer_pdf(self.host, self.sheet.name, [self.sheet], self.library)

    def test(self) -> None:
        if self.flaws:
            raise Complaint(f"Mend this before testing it: {stopped(self.flaws[0])}")
        show_trial(self.host, self.sheet, self.library)

    def seat(self, rider: Leaf | None) -> None:
        first = self.work.leaves[0]
        self.field = self.offers.search
        self.work.become((first, rider) if rider else (first,))

    def new_rider(self) -> None:
        first = self.work.leaves[0].keys
        self.seat(
            Leaf(
                {
                    **self.game.blanks[1],
                    **{key: first[key] for group in self.game.for_both for key in group if key in first},
                }
            )
        )
        self.refresh()
        self.field = self.parts[1].name

    def choose_rider(self) -> None:
        def take(path: Path) -> None:
            other = open_alone(path, kinds=self.game.kinds[1:])
            self.work.sources |= other.sources
            self.seat(other.leaves[0])

        self.host.push(ChooseScreen(self.host, "Choose a Pilot", Roster(self.library, self.game.kinds[1:]), take))

    def rider_menu(self) -> None:
        answers: Answers = [
            ("Choose one", self.choose_rider),
            ("A new one", self.new_rider),
            ("No Pilot", partial(self.seat, None)),
        ]
        self.host.push(Dialog(self.host, "Another Pilot", "A Pilot that you have saved stays in the Hangar.", answers))

    def choose_photo(self, index: int) -> None:
        browse = partial(BrowseScreen, self.host, "Choose a photo of the model", PICTURES, partial(self.crop, index))
        if self.work.leaves[index].keys.get("photo"):
            answers: Answers = [
                ("Another photo", lambda: self.host.push(browse())),
                ("No photo", partial(self.set, index, photo=None)),
            ]
            self.host.push(Dialog(self.host, "Its token", "With no photo, it is drawn from its build.", answers))
        else:
            self.host.push(browse())

    def crop(self, index: int, path: Path) -> None:
        from engine.ui.hangar.crop_screen import CropScreen

        self.host.push(CropScreen(self.host, path, lambda name: self.set(index, photo=name)))

    def take_file(self, path: Path) -> bool:
        if path.suffix.lower() not in PICTURES:
            return False
        names = [
            f"{bench.title}: {leaf.keys['name']}" for bench, leaf in zip(self.benches, self.work.leaves, strict=True)
        ]
        if names[1:]:
            answers: Answers = [(name, partial(self.crop, index, path)) for index, name in enumerate(names)]
            self.host.push(Dialog(self.host, "Whose token is this photo?", path.name, answers))
        else:
            self.crop(0, path)
        return True

    def show_help(self) -> None:
        self.host.push(HelpScreen(self.host, list(self.game.building_rules(self.library)), HOW, KEPT))

    def _edited(self, edit: Action) -> None:
        self.refresh()
        try:
            edit()
        finally:
            for part in self.parts[: len(self.work.leaves)]:
                if self.field is part.name:
                    part.rename()
            self.words.edited(self.field)

    def typed(self, text: str) -> None:
        self._edited(partial(self.field.type, text))

    def next_field(self) -> None:
        fields = [
            *(part.name for part in self.parts[: len(self.work.leaves)]),
            self.offers.search,
            *self.words.fields.values(),
        ]
        self.focus(fields[(fields.index(self.field) + 1) % len(fields)] if self.field in fields else fields[0])

    def focus(self, field: Entry) -> None:
        self.field, field.selected = field, bool(field.text)

    def keys(self) -> dict[str, Action]:
        editing = {key: partial(self._edited, edit) for key, edit in self.field.keys().items()}
        search = self.offers.search
        clear: dict[str, Action] = {"escape": partial(setattr, search, "text", "")} if search.text else {}
        enter = self.offers.take_first if self.field is search else partial(self.focus, search)
        return super().keys() | editing | clear | {"tab": self.next_field, "return": enter}

    def commands(self) -> Iterator[TopButton]:
        yield from super().commands()
        yield TopButton(
            "Full sheet", lambda: self.host.push(SheetScreen(self.host, sheet_of(self.sheet, self.library)))
        )
        if self.spar:
            yield TopButton(trial_label(self.host, self.sheet), self.test, dimmed=bool(self.flaws), name="Test")
        yield TopButton("Print", self.print, dimmed=bool(self.flaws))
        if not self.flaws:
            yield TopButton("Save as draft", partial(self.save, draft=True), name="Draft")
        label = "Save as draft" if self.flaws else "Save and add" if self.saved else "Save"
        yield TopButton(label, self.save, True, name="Save")

    def draw(self, gui: Gui) -> None:
        self.refresh()
        names = (abridged(leaf.keys["name"], 16 if self.work.leaves[1:] else 36) for leaf in self.work.leaves)
        self.heading = f"{' & '.join(names)} · {self.standing()}"
        super().draw(gui)

    def content(self, gui: Gui, area: FRect) -> None:
        paired = self.work.leaves[0].keys["kind"] == self.game.kinds[0] and len(self.game.kinds) > 1
        shares, x, cards = (1, 1, 0.98, 1) if paired else (1.4, 1.2, 1.1), area.x, []
        for share in shares:
            width = (area.w + 10) * share / sum(shares)
            cards.append(gui.card(FRect(x, area.y, width - 10, area.h)).inflate(6, 0))
            x += width
        self.maybe = None
        for part, bench, card in zip(self.parts, self.benches, cards, strict=False):
            part.paint(gui, card, bench)
        if paired and len(self.benches) == 1:
            column = Column(gui, cards[1])
            column.heading("Pilot")
            column.note("This Jern has no Pilot of its own. A good one adds to its rolls, and can fight on foot.")
            column.button("Build a Pilot", self.new_rider, theme.SKY)
            column.button("Choose a Pilot", self.choose_rider)
        self.offers.paint(gui, cards[-2])
        (self.spar or self.words).paint(gui, cards[-1])
