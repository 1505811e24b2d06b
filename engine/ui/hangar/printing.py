"""Sheets as a PDF, from the window."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from engine.files.atomic import writing
from engine.files.library import Library
from engine.files.places import saved
from engine.files.saves import file_name
from engine.files.shelf import free_path
from engine.rules.skirmish.entrant import Built
from engine.ui.desktop import show_file
from engine.ui.dialog import Dialog
from engine.ui.screen import Host


def offer_pdf(host: Host, title: str, sheets: Sequence[Built], library: Library) -> None:
    def show(path: Path) -> None:
        show_file(path)
        host.say(f"If nothing opens, this computer has no PDF viewer set. The file is {path}")

    def write(paper: str) -> None:
        from engine.reports.pdf import write_pdf

        path = free_path(saved("sheets", f"{file_name(title)}-{paper.lower()}.pdf"))
        with writing(path, make_folder=True) as file:
            write_pdf(file, title, sheets, paper, library)
        host.push(Dialog(host, "The PDF is ready", str(path), [("Open it", partial(show, path))], "Close"))

    words = "A sheet for each, with boxes to tick, and the rules on one page. Which paper?"
    host.push(Dialog(host, f"Print {title}", words, [(paper, partial(write, paper)) for paper in ("A4", "Letter")]))
