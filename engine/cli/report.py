"""`report`."""

from argparse import Namespace

from engine.battle.complaint import Complaint
from engine.battle.fog import onlooker
from engine.cli import output
from engine.cli.records import battle_in
from engine.draw.lettering import load_fonts
from engine.files.atomic import writing
from engine.files.places import shipped
from engine.reports.after_action import AfterAction
from engine.reports.page import page_for


def report(options: Namespace) -> None:
    if options.out.suffix.lower() not in (".html", ".htm"):
        raise Complaint(f"{options.out}: the name must end in .html")
    record = battle_in(options.record)
    load_fonts(shipped("assets", "fonts"))
    made = AfterAction(record.history, onlooker(record.history.state))
    with writing(options.out) as file:
        file.write(page_for(record, made))
    output.report(options, {"out": str(options.out), **made.data()}, f"Wrote {options.out}")
