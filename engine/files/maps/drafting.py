"""Opens a map to be changed, and saves it."""

from pathlib import Path

from engine.files.checking import stranded_by, users_of
from engine.files.document import Document
from engine.files.library import Library
from engine.files.maps.map_file import MapForm, keys_of, read_map
from engine.files.places import saved
from engine.files.saving import Keys, Source, save_over
from engine.files.work import Leaf, Work
from engine.rules.forms import fold


def new_map(keys: Keys) -> Work:
    return Work("map", Leaf(keys))


def open_map(path: Path) -> Work:
    """One that breaks a rule opens, so that it can be mended."""
    document = Document(path)
    document.expect("map")
    return Work.opened("map", document, keys_of(document.read(MapForm)))


def save_map(work: Work, library: Library, copying: bool = False) -> Path:
    def meaning(path: Path, text: bytes) -> Keys:
        return keys_of(read_map(Document(path, text)))

    library.refresh()
    before = work.source
    work.settle((work.file(work.leaves[0], saved("maps"), library, meaning, copying),))
    path = work.files()[0].path
    if before and before.path == path:
        _follow_zones(path, before.keys.get("zones", []), work.leaves[0].keys.get("zones", []))
        work.remarks += stranded_by([path])
    return path


def _follow_zones(path: Path, old: list[Keys], new: list[Keys]) -> None:
    """The player's scenarios on this map keep up with a zone that is renamed, or drawn again."""
    was, now = ([fold(zone["name"]) for zone in zones] for zones in (old, new))
    gone = [zone for zone in old if fold(zone["name"]) not in now]
    come = [zone for zone in new if fold(zone["name"]) not in was]
    shapes = [{**zone, "name": ""} for zone in gone]
    come.sort(key=lambda zone: shapes.index(shape) if (shape := {**zone, "name": ""}) in shapes else len(gone))
    renamed = {fold(one["name"]): other["name"] for one, other in zip(gone, come, strict=False)}
    for scenario in users_of([path], "scenario") if renamed else ():
        if "sides" not in (root := Document(scenario).root):
            continue
        sides = [
            side | {"zone": renamed[zone]}
            if isinstance(side, dict) and (zone := fold(str(side.get("zone")))) in renamed
            else side
            for side in root["sides"]
        ]
        save_over(Source.of(scenario, root), root | {"sides": sides})
