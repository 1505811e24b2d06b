"""`render`."""

from argparse import Namespace

from engine.battle.complaint import Complaint
from engine.battle.fog import onlooker, view_of
from engine.battle.history import History
from engine.battle.state import State
from engine.cli.output import report
from engine.cli.records import as_record, battle_in
from engine.draw.lettering import load_fonts
from engine.draw.picture import bare, png_of
from engine.files.atomic import writing
from engine.files.places import shipped


def _state(options: Namespace) -> State:
    if as_record(options.subject):
        history = battle_in(options.subject).history
        at = _moment(history, "--at", options.at, len(history.steps))
        return view_of(history.states[at], onlooker(history.state))
    if options.at is not None:
        raise Complaint("--at is for a record")
    return _laid_out(options)


def _laid_out(options: Namespace) -> State:
    """A record needs none of these."""
    from engine.files.document import Document
    from engine.files.library import Library
    from engine.files.maps.map_file import load_map
    from engine.files.scenarios import load_scenario
    from engine.play.battle import deployed

    library = Library()
    path = library.find(options.subject, "scenario", "map")
    if Document(path).expect("scenario", "map") == "scenario":
        return deployed(load_scenario(path, library))
    return bare(load_map(path))


def _moment(history: History, flag: str, given: int | None, otherwise: int) -> int:
    if given is not None and given > len(history.steps):
        raise Complaint(f"{flag} must be from 0 to {len(history.steps)}, the number of commands in the record")
    return otherwise if given is None else given


def _part(options: Namespace, history: History) -> range:
    if options.at is not None or (options.round and (options.start, options.to) != (None, None)):
        raise Complaint("a GIF takes --round, or --from and --to; --at is for a PNG")
    if options.round:
        if not (steps := history.round(options.round)):
            raise Complaint(f"the record has no round {options.round}; it reaches round {history.state.turn.round}")
        return steps
    start, end = _moment(history, "--from", options.start, 0), _moment(history, "--to", options.to, len(history.steps))
    if start >= end:
        raise Complaint("there are no commands to show" + ": --from must be less than --to" * bool(history.steps))
    return range(start, end)


def _gif(options: Namespace) -> None:
    from tqdm import tqdm

    from engine.draw.film import SIZE, SPEED, film

    if not as_record(options.subject):
        raise Complaint(f"a GIF is made from a record, and there is none called '{options.subject}'")
    history = battle_in(options.subject).history
    steps, size, speed = _part(options, history), options.size or SIZE, options.speed or SPEED
    with writing(options.out) as file, tqdm(total=len(steps), unit=" commands", leave=False, disable=None) as bar:
        for done in film(file, history, steps, size, speed, onlooker(history.state)):
            bar.update(done - bar.n)


def render(options: Namespace) -> None:
    kind = options.out.suffix.lower()
    if kind not in (".png", ".gif"):
        raise Complaint(f"{options.out}: the name must end in .png, or in .gif for a record")
    load_fonts(shipped("assets", "fonts"))
    if kind == ".gif":
        _gif(options)
    elif (options.start, options.to, options.round, options.speed) != (None,) * 4:
        raise Complaint("--from, --to, --round and --speed are for a GIF")
    else:
        picture = png_of(_state(options), options.size or 1200)
        with writing(options.out) as file:
            file.write(picture)
    report(options, {"out": str(options.out)}, f"Wrote {options.out}")
