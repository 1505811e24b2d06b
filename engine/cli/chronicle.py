"""`chronicle`."""

from argparse import Namespace

from engine.battle.complaint import Complaint
from engine.cli.output import report
from engine.cli.records import opened
from engine.files.atomic import writing
from engine.reports.chronicle import as_page, as_text


def chronicle(options: Namespace) -> None:
    kind = options.out.suffix.lower() if options.out else ".txt"
    if kind not in (".html", ".htm", ".txt"):
        raise Complaint(f"{options.out}: the name must end in .html or .txt")
    history = opened(options.record).history
    if not history.state.story:
        raise Complaint(f"{options.record}:1: this is a battle, and not a story; try 'jern log' or 'jern report'")
    data = {"title": history.state.title, "scenes": history.state.turn.round}
    if options.out is None:
        report(options, {**data, "text": (text := as_text(history))}, text.rstrip())
        return
    with writing(options.out) as file:
        file.write(as_text(history).encode() if kind == ".txt" else as_page(history))
    report(options, {**data, "out": str(options.out)}, f"Wrote {options.out}")
