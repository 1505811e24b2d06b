"""Where shipped and saved files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent


def shipped(*parts: str) -> Path:
    """A wheel keeps units/, maps/ and assets/ inside the package; a checkout keeps them beside it."""
    packed = _PACKAGE / "data"
    return (packed if packed.is_dir() else _PACKAGE.parent).joinpath(*parts)


def saved(*parts: str) -> Path:
    home = os.environ.get("JERN_TABLE_HOME") or platformdirs.user_data_path("jern-table", appauthor=False)
    return Path(home, *parts)
