"""Files as the rest of the desktop knows them."""

from pathlib import Path

from engine.battle.complaint import Complaint


def show_file(path: Path) -> None:
    import webbrowser

    if not webbrowser.open(path.resolve().as_uri()):
        raise Complaint(f"No program here would open {path}")


def typed_path(text: str) -> Path:
    text = text.strip().strip("\"'")
    return Path.home() / text[2:] if text[:2] in ("~", "~/") else Path(text)
