"""The `jern` command's arguments. Each command's module is imported only when it runs."""

import argparse
import atexit
import gc
import importlib
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from engine.battle.complaint import Complaint
from engine.cli.output import complain, warn

BOTS = "tactician, greedy, random, passive or earthbound"


def _within(low: float, high: float, kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        try:
            value = kind(text)
        except ValueError:
            raise argparse.ArgumentTypeError(f"{text!r} is not a {'whole ' * (kind is int)}number") from None
        if not low <= value <= high:
            raise argparse.ArgumentTypeError(f"must be from {low:,} to {high:,}")
        return value

    return number


def distance(text: str) -> tuple[float, str]:
    """With its unit, if it has one."""
    number, inches, yards, *_ = *re.split(r'(?:("|in|inch|inches)|(y|yds?|yards?))$', text.strip().lower()), "", ""
    return _within(0, 1000, float)(number), "inches" if inches else "yards" * bool(yards)


def pair(text: str) -> tuple[float, float]:
    first, second = (_within(0, 1000, float)(part.strip(' "%')) for part in re.split("[,x×]", text.lower()))
    return first, second


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="jern",
        description="An unofficial battle map for Jernwerks. With no command, opens the title screen.",
        epilog="A UNIT, MAP, SCENARIO or STORY is a path, or a name from 'jern list'.",
    )
    parser.set_defaults(run="window.title")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    seed = _within(-(2**62), 2**62, int)

    def command(name: str, module: str, summary: str, json: bool = True) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(run=f"{module}.{name.replace('-', '_')}")
        if json:
            sub.add_argument("--json", action="store_true", help="print one JSON object")
        return sub

    play = command("play", "play", "fight a scenario, begin a story, or resume a record", json=False)
    play.add_argument("scenario", metavar="SCENARIO|STORY|RECORD")
    play.add_argument("--seed", type=seed, help="fixes the dice")
    play.add_argument("--bot", action="append", default=[], metavar="SIDE[=BOT]", help="hand a side to a bot")
    play.add_argument(
        "--dice",
        action="append",
        default=[],
        metavar="[SIDE=]table",
        help="'table' to type in real dice, or 'rolled'; for every side unless one is named",
    )
    play.add_argument("--save", type=Path, metavar="FILE", help="keep the record here, not in the data folder")

    replay = command("replay", "window", "watch a record", json=False)
    replay.add_argument("record", metavar="RECORD")

    edit = command("edit", "window", "open a unit in the builder, or a map in the editor", json=False)
    edit.add_argument(
        "file", metavar="FILE", help="a unit, a force, a map, a scenario, a Universal VTT file or a photo"
    )
    edit.add_argument(
        "--new", type=str.lower, choices=("jern", "pilot", "jags", "persona", "map"), help="start the file afresh"
    )

    command("list", "library", "name what is shipped and saved").set_defaults(run="library.catalogue")
    command("check", "library", "report every problem in YAML files").add_argument(
        "files", nargs="+", metavar="FILE", help="or a folder of them"
    )
    sheet = command("sheet", "units", "print a character sheet")
    sheet.add_argument("unit", metavar="UNIT", help="with --pdf, a force will do too")
    sheet.add_argument("--pdf", type=Path, metavar="FILE", help="write it as a PDF, with a page of rules")
    sheet.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="A4 if left out")

    odds = command("odds", "units", "exact odds of one attack")
    odds.add_argument("attacker", metavar="ATTACKER")
    odds.add_argument("target", metavar="TARGET")
    odds.add_argument("--weapon", required=True, metavar="NAME")
    odds.add_argument("--range", required=True, type=distance, metavar="DISTANCE", help="inches; yards for JAGS")
    odds.add_argument(
        "--cover",
        type=lambda text: text.lower().lstrip("-−"),
        choices=("light", "heavy", *"123456"),
        help="a number is for JAGS",
    )
    odds.add_argument("--darkness", type=_within(-20, 20, int), default=0, metavar="N", help="for JAGS")
    odds.add_argument("--aim", action="store_true")

    simulate = command("simulate", "simulate", "have bots play a scenario many times")
    simulate.add_argument("scenario", metavar="SCENARIO")
    simulate.add_argument("--battles", type=_within(1, 1_000_000, int), default=100, metavar="N")
    simulate.add_argument("--bots", default="greedy", metavar="A,B", help=f"for each side in order: {BOTS}")
    simulate.add_argument("--mirror", action="store_true", help="give every side the first side's force")
    simulate.add_argument("--save", type=Path, metavar="DIR", help="keep each battle's record")

    robin = command("round-robin", "simulate", "have bots play builds against each other, on many maps")
    robin.add_argument("entrants", nargs="*", metavar="UNIT|FORCE", help="the shipped Mass Produced pairs if left out")
    robin.add_argument("--field", action="store_true", help="they meet the shipped units, and not each other")
    robin.add_argument(
        "--battles", type=_within(1, 1_000_000, int), default=100, metavar="N", help="for each, at least"
    )
    robin.add_argument("--maps", metavar="A,B", help="the shipped maps of their scale if left out")
    robin.add_argument("--mission", default="control", metavar="NAME")
    robin.add_argument("--bot", "--bots", default="tactician", metavar="NAME", help=f"for both sides: {BOTS}")
    robin.add_argument("--csv", type=Path, metavar="FILE", help="write the table for a spreadsheet")
    robin.add_argument("--chart", type=Path, metavar="FILE.svg", help="draw the win rates")
    for trial in (simulate, robin):
        trial.add_argument("--seed", type=seed, default=1, metavar="N", help="of the first battle; each next adds 1")
        trial.add_argument("--jobs", type=_within(1, 256, int), metavar="N", help="processes; one a core if left out")

    command("log", "log", "tell a battle in words").add_argument("record", metavar="RECORD")
    command("verify", "verify", "resolve a record again and compare").add_argument("record", metavar="RECORD")

    render = command("render", "render", "draw a table as a PNG, or a battle as a GIF")
    render.add_argument("subject", metavar="SCENARIO|MAP|RECORD")
    render.add_argument("--out", required=True, type=Path, metavar="FILE")
    render.add_argument("--at", type=_within(0, 10**9, int), metavar="N", help="a record after N commands")
    render.add_argument("--size", type=_within(200, 4000, int), metavar="PIXELS", help="1200, or 640 for a GIF")
    render.add_argument(
        "--from", dest="start", type=_within(0, 10**9, int), metavar="N", help="a GIF from after N commands"
    )
    render.add_argument("--to", type=_within(0, 10**9, int), metavar="N", help="a GIF up to N commands")
    render.add_argument("--round", type=_within(1, 100, int), metavar="N", help="a GIF of one round")
    render.add_argument("--speed", type=_within(0.25, 64, float), metavar="TIMES", help="of a GIF; 2 if left out")

    after = command("report", "report", "write a battle's after-action report as one HTML file")
    after.add_argument("record", metavar="RECORD")
    after.add_argument("--out", required=True, type=Path, metavar="FILE")

    told = command("chronicle", "chronicle", "tell a story from its record, for reading")
    told.add_argument("record", metavar="RECORD")
    told.add_argument("--out", type=Path, metavar="FILE", help="an .html or a .txt file; printed if left out")

    imported = command("import-map", "maps", "make a map from a Universal VTT file or a picture")
    imported.add_argument("file", type=Path, metavar="FILE")
    imported.add_argument("--inches-per-square", type=_within(0.01, 48, float), metavar="N", help="1 if left out")
    imported.add_argument("--size", type=pair, metavar="WIDTHxDEPTH", help="of the table in a picture, in inches")
    imported.add_argument(
        "--corners", type=pair, nargs=4, metavar="X,Y", help="of the table in a photo, in percent from its top left"
    )
    generated = command("generate-map", "maps", "make a fair map from a seed")
    generated.add_argument("--seed", type=_within(0, 999_999, int), metavar="N")
    generated.add_argument("--map-scale", type=str.lower, choices=("jern", "pilot"), default="jern")
    for mapping in (imported, generated):
        mapping.add_argument("--out", required=True, type=Path, metavar="MAP.yaml")

    for windowed in (parser, play, replay, edit):
        windowed.add_argument(
            "--scale",
            type=_within(50, 400, int),
            default=argparse.SUPPRESS,
            metavar="PERCENT",
            help="size of the interface, in place of the one in Settings",
        )
    return parser


def _crashed(_kind: object, error: BaseException, _trace: object) -> None:
    from engine.files.error_log import log_error

    warn(f"Jern Table met a fault of its own, and had to stop. Nothing saved is harmed. {log_error(error)}")


def main(argv: Sequence[str] | None = None) -> int:
    # Importing makes many objects that never die, and the collector would look them over again and again, and at exit.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    sys.excepthook = _crashed
    options = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    module, name = options.run.split(".")
    status = 0
    try:
        try:
            getattr(importlib.import_module(f"engine.cli.{module}"), name)(options)
        except Complaint as complaint:
            status = 1
            complain(options, complaint)
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.stdout.flush()
        return 130
    except BrokenPipeError:
        # Python would complain again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return status
