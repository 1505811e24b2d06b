"""Forces and scenarios, from the window to their files."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import structs

from engine.battle import album
from engine.battle.complaint import Complaint
from engine.files.document import Document
from engine.files.forces import Force, PairForm, load_force
from engine.files.game import board_game_of, game_of, load_sheet
from engine.files.library import UNITS, Library
from engine.files.lineups import Lineup, Seat
from engine.files.maps.drafting import new_map, open_map, save_map
from engine.files.maps.map_file import load_map
from engine.files.places import is_shipped, saved
from engine.files.saving import Keys, Source, new_path, save_as, save_over
from engine.rules.forms import fold
from engine.rules.skirmish.entrant import Built, Entrant, numbered


class Roll:
    """Names units for a file: by their own files if every one has one, so that it follows changes to them, or else
    by sheets that it holds itself."""

    def __init__(self, files: dict[int, dict[str, str]] | None = None) -> None:
        self.files, self.sheets = files or {}, dict[str, dict[str, Any]]()

    @classmethod
    def of(cls, pairs: Iterable[Entrant[Any]], library: Library, beside: Path) -> "Roll":
        files = {id(pair.sheet): _files_of(pair.sheet, library, beside) for pair in pairs}
        return cls(files if all(files.values()) else None)

    def units(self, force: Force) -> list[Any]:
        units = []
        for pair in force.pairs:
            known, rider = self.files.get(id(pair.sheet)), game_of(pair.sheet).rider(pair.sheet)
            names = known or {"unit": self._held(pair.sheet), "pilot": self._held(rider) if rider else ""}
            units.append(_entry(pair, **names))
        for each in reversed(force.absent):
            units.insert(each.after, _entry(each.form, unit=each.form.unit, pilot=each.form.pilot))
        return units

    def _held(self, sheet: Built) -> str:
        """Under a name that no other build has."""
        builds = (board_game_of(sheet).written(sheet, name[-60:]) for name in numbered(sheet.name))
        builds = ({key: each for key, each in keys.items() if key != "photo" or album.picture(each)} for keys in builds)
        return str(next(keys for keys in builds if self.sheets.setdefault(fold(keys["name"]), keys) == keys)["name"])


def _given(**keys: Any) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def _entry(pair: Entrant[Any] | PairForm, **names: str | None) -> Any:
    keys = _given(**names, damage=pair.damage, pilot_damage=pair.pilot_damage, at=pair.at)
    keys |= {"facing": pair.facing} if pair.at and pair.facing is not None else {}
    return keys if len(keys) > 1 else keys["unit"]


def _named(name: str, library: Library, *kinds: str) -> list[Path]:
    return [path for path in library.paths(*kinds) if fold(library.name_of(path)) == fold(name)]


def _file_for(sheet: Built, library: Library, beside: Path, fits: Callable[[Any], bool]) -> str:
    candidates = _named(sheet.name, library, sheet.kind)
    with suppress(Complaint):
        candidates.insert(0, library.find(sheet.name, sheet.kind, beside=beside))
    for path in candidates:
        with suppress(Complaint):
            if fits(load_sheet(path, library)):
                return library.reference_to(path, UNITS, beside) or ""
    return ""


def _files_of(sheet: Built, library: Library, beside: Path) -> dict[str, str]:
    """The keys that name it, and any Pilot that is not its own. Empty if no files would give it."""
    game = board_game_of(sheet)
    if unit := _file_for(sheet, library, beside, sheet.__eq__):
        return {"unit": unit}
    with suppress(Complaint):
        if rider := game.rider(sheet):
            unit_sheet = load_sheet(library.find(sheet.name, sheet.kind, beside=beside), library)
            if pilot := _file_for(rider, library, beside, lambda each: game.seated(unit_sheet, each, library) == sheet):
                return {"unit": sheet.name, "pilot": pilot}
    return {}


def force_keys(force: Force, roll: Roll) -> Keys:
    units, sheets = roll.units(force), list(roll.sheets.values())
    return _given(name=force.name, kind="force", about=force.about, units=units, lost=list(force.lost), sheets=sheets)


def own_file(name: str, kind: str, library: Library, opened: Path | None = None) -> Path | None:
    """The one that saving under this name would replace."""
    if opened and not is_shipped(opened) and fold(library.name_of(opened)) == fold(name):
        return opened
    return next((path for path in _named(name, library, kind) if not is_shipped(path)), None)


def _place(name: str, kind: str, folder: Path, library: Library, opened: Path | None) -> tuple[Path, str]:
    library.refresh()
    if path := own_file(name, kind, library, opened):
        return path, name
    name = library.free_name(name, kind)
    return new_path(folder, name), name


def _save(path: Path, keys: Keys, library: Library) -> Path:
    if path.exists():
        save_over(Source.of(path, Document(path).root), keys)
    else:
        save_as(path, keys)
    library.refresh()
    return path


def save_force(force: Force, library: Library, opened: Path | None = None) -> Path:
    """Over the file that was opened, or else over the player's own force of that name, if there is one."""
    path, name = (opened, force.name) if opened else _place(force.name, "force", saved("forces"), library, None)
    return _save(path, {**force_keys(force, Roll.of(force.pairs, library, path)), "name": name}, library)


def save_scenario(lineup: Lineup, name: str, library: Library, drawn: Keys | None, opened: Path | None = None) -> Path:
    """`drawn` is its map, if that is in no file yet."""
    path, name = _place(name, "scenario", saved("maps", "scenarios"), library, opened)
    reference = lineup.map_path and library.reference_to(lineup.map_path, ("map",), path)
    map_path = lineup.map_path
    if not reference or not map_path:
        map_path = save_map(open_map(map_path) if map_path else new_map(drawn or {}), library, copying=True)
        reference = library.reference_to(map_path, ("map",), path)
    forces = [_force_of(seat, library, path) for seat in lineup.seats]
    loose = (pair for seat, force in zip(lineup.seats, forces, strict=True) if not force for pair in seat.force.pairs)
    roll, mission = Roll.of(loose, library, path), lineup.briefing.mission
    sides = [
        _given(name=seat.name, zone=seat.zone, team=seat.team, bot=seat.bot)
        | ({"force": force} if force else {"units": roll.units(seat.force)})
        for seat, force in zip(lineup.seats, forces, strict=True)
    ]
    keys = _given(name=name, kind="scenario", about=lineup.about, map=reference, mission=mission.name)
    keys |= _given(rounds=lineup.rounds, matched=lineup.matched, hidden=lineup.hidden)
    keys |= {"darkness": lineup.table.darkness} if lineup.table.darkness != load_map(map_path).darkness else {}
    lessons = [_given(**structs.asdict(lesson)) for lesson in lineup.lessons]
    return _save(path, keys | _given(sides=sides, lessons=lessons, sheets=list(roll.sheets.values())), library)


def _force_of(seat: Seat, library: Library, beside: Path) -> str | None:
    for path in _named(seat.force.name, library, "force"):
        with suppress(Complaint):
            if load_force(path, library) == seat.force:
                return library.reference_to(path, ("force",), beside)
    return None
