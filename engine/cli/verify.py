"""`verify`."""

from argparse import Namespace

from engine.battle.complaint import Complaint
from engine.battle.record import RecordError
from engine.battle.wording import plural
from engine.cli.output import report
from engine.cli.records import opened
from engine.play.verify import first_difference
from engine.rules.registry import revision_of


def verify(options: Namespace) -> None:
    record = opened(options.record)
    path, commands, current = record.path, len(record.history.steps), revision_of(record.header.rules)
    if record.damaged_at:
        raise Complaint(f"{path}:{record.damaged_at}: a damaged record cannot be verified")
    if current is None or record.header.revision > current:
        raise Complaint(f"{path}:1: played under newer rules than this Jern Table has; please update")
    older = record.header.revision < current
    try:
        difference = None if older else first_difference(record)
    except RecordError as error:
        raise Complaint(f"{path}:2: {error}") from error
    if difference:
        line = record.lines[difference.number - 1]
        raise Complaint(
            f"{path}:{line}: command {difference.number} ({difference.command}) differs: {difference.cause}"
        )
    verdict = "older rules, so it replays but cannot be resolved again" if older else "all as the rules give"
    report(
        options,
        {"ok": True, "commands": commands, "older_rules": older},
        f"{path}: {plural(commands, 'command')}, {verdict}",
    )
