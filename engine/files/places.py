"""Where shipped and saved files live."""

import os
from pathlib import Path

import platformdirs

SUFFIXES = (".yaml", ".yml")
PICTURES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif")
"""The last two are only told apart, to say why they cannot be read."""
VTT = (".dd2vtt", ".uvtt", ".df2vtt", ".json")
DELETED = ".deleted"
FOLDERS = ("units", "maps", "forces", "stories", "packs")
"""Of the user's YAML files."""
_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(*parts: str) -> Path:
    """A wheel keeps units/, maps/ and assets/ inside the package; a checkout keeps them beside it."""
    packed = _PACKAGE / "data"
    return (packed if packed.is_dir() else _PACKAGE.parent).joinpath(*parts)


def saved(*parts: str) -> Path:
    home = os.environ.get("JERN_TABLE_HOME") or platformdirs.user_data_path("jern-table", appauthor=False)
    return Path(home, *parts)


def is_shipped(path: Path) -> bool:
    real = Path(os.path.realpath(path))
    return any(real.is_relative_to(shipped(part)) for part in ("units", "maps"))


def inside(path: Path, folder: Path) -> bool:
    """Wherever links lead."""
    return path.resolve().is_relative_to(folder.resolve())


def is_hidden(path: Path) -> bool:
    """Such as the ._ file that macOS puts beside each one in a zip or on a memory stick."""
    return path.name.startswith(".")


def stamp_of(path: Path) -> tuple[int, int]:
    """It changes when the file does."""
    try:
        found = path.stat()
    except (OSError, ValueError):
        return 0, 0
    return found.st_mtime_ns, found.st_size


def own_first(path: Path) -> int:
    """For sorting: the player's own files, the latest at the top, and then the shipped ones."""
    return 0 if is_shipped(path) else -stamp_of(path)[0]


def own_files() -> list[Path]:
    """All that is in the user's folders of YAML files, pictures too."""
    return [Path(root, name) for folder in FOLDERS for root, _, names in os.walk(saved(folder)) for name in names]
