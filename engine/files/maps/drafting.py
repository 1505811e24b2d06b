"""Opens a map to be changed, and saves it."""

from pathlib import Path

from engine.files.document import Document
from engine.files.library import Library
from engine.files.maps.map_file import MapForm, keys_of, read_map
from engine.files.places import saved
from engine.files.saving import Keys
from engine.files.work import Leaf, Work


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
    work.settle((work.file(work.leaves[0], saved("maps"), library, meaning, copying),))
    return work.files()[0].path
