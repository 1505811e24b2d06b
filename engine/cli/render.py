"""`render`."""

from argparse import Namespace

from engine.battle.complaint import Complaint
from engine.battle.state import State
from engine.cli.output import report
from engine.cli.records import as_record, opened
from engine.draw.lettering import load_fonts
from engine.draw.picture import bare, png_of
from engine.files.document import Document
from engine.files.library import Library
from engine.files.maps import load_map
from engine.files.places import shipped
from engine.files.scenarios import load_scenario
from engine.play.battle import deployed


def _state(options: Namespace) -> State:
    if as_record(options.subject):
        states = opened(options.subject).history.states
        if options.at is not None and options.at >= len(states):
            raise Complaint(f"--at must be from 0 to {len(states) - 1}, the number of commands in the record")
        return states[-1 if options.at is None else int(options.at)]
    if options.at is not None:
        raise Complaint("--at is for a record")
    library = Library()
    path = library.find(options.subject, "scenario", "map")
    if Document(path).expect("scenario", "map") == "scenario":
        return deployed(load_scenario(path, library))
    return bare(load_map(path))


def render(options: Namespace) -> None:
    if options.out.suffix.lower() != ".png":
        raise Complaint(f"{options.out}: render makes a PNG, so the name must end in .png")
    load_fonts(shipped("assets", "fonts"))
    picture = png_of(_state(options), options.size)
    try:
        options.out.write_bytes(picture)
    except OSError as error:
        raise Complaint(f"{options.out}: {error.strerror}") from error
    report(options, {"out": str(options.out)}, f"Wrote {options.out}")
