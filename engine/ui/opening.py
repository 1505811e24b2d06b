"""What the window does with a file of each kind."""

from pathlib import Path

from engine.battle.complaint import Complaint
from engine.battle.wording import listed, plural
from engine.board.geometry import inches
from engine.files.bringing import bring
from engine.files.builds import open_unit
from engine.files.checking import check_file
from engine.files.document import Document
from engine.files.library import KINDS, PACKS, UNITS, Library
from engine.files.maps.drafting import new_map, open_map, save_map
from engine.files.places import PICTURES, SUFFIXES, VTT
from engine.files.references import follow
from engine.ui.screen import Host


def edit(host: Host, path: Path) -> None:
    """Where it is."""
    library = Library()
    if path.suffix.lower() in PICTURES:
        from engine.ui.editor.corners_screen import from_photo

        from_photo(host, path)
    elif path.suffix.lower() in VTT:
        _import(host, path, library)
    elif (kind := Document(path).expect(*KINDS)) in UNITS:
        host.work_on(open_unit(path, library))
    elif kind == "map":
        host.work_on(open_map(path))
    elif kind == "force":
        from engine.ui.hangar.filed_force import FiledForce

        FiledForce.open(host, library, path)
    elif kind == "scenario":
        _edit_scenario(host, path, library)
    elif kind == "story":
        check_file(path, library)
        host.stories(path)
    else:
        raise Complaint(f"{path}:1: a {kind} is changed in a text editor")


def _edit_scenario(host: Host, path: Path, library: Library) -> None:
    """Its map in the editor, with its sides in set-up behind that."""
    document = Document(path)
    work = follow(document, ("map",), str(document.root.get("map") or ""), ["map"], library, open_map)
    document.finish()
    host.setting_up(library.game_of(path)).pick(path)
    if work:
        host.work_on(work)


def _import(host: Host, path: Path, library: Library) -> None:
    from engine.files.maps.vtt import import_vtt

    found = import_vtt(path, None)
    save_map(work := new_map(found.keys), library)
    keys = work.leaves[0].keys
    size = " by ".join(map(inches, keys["size"]))
    facts = listed((size, plural(len(found.walls), "wall"), plural(found.doors, "door")))
    told = f"{keys['name']} is now one of your maps: {facts}."
    work.notice = listed((told, *found.notes), "\n")
    host.work_on(work)


def take(host: Host, path: Path) -> None:
    """Into the player's own folder."""
    if path.suffix.lower() not in SUFFIXES:
        edit(host, path)
        return
    brought, kind = bring(path)
    library = Library()
    told = f"{library.name_of(brought)} has been copied to your folder." * (brought != path)
    if kind == "scenario":
        host.setting_up(library.game_of(brought)).pick(brought)
    elif kind in PACKS:
        told = f"{library.name_of(brought)} is among your rules packs, which New battle can turn off."
    elif kind == "mission":
        told = f"{library.name_of(brought)} is among the missions, under New battle."
    else:
        edit(host, brought)
    if told:
        host.say(told)
