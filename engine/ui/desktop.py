"""Hands a file of ours to the system, to open as it does any other."""

from pathlib import Path

from engine.battle.complaint import Complaint


def show_file(path: Path) -> None:
    import webbrowser

    if not webbrowser.open(path.resolve().as_uri()):
        raise Complaint(f"No program here would open {path}")
