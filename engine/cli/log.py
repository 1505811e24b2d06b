"""`log`."""

from argparse import Namespace

from engine.cli.output import report
from engine.cli.records import opened
from engine.reports.log import log_lines


def log(options: Namespace) -> None:
    record = opened(options.record)
    history = record.history
    state, text = history.state, "\n".join(log_lines(history, record.setup.packs))
    data = {
        "events": sum(1 for _ in history.events()),
        "winner": state.winner,
        "finished": state.outcome is not None,
        "commands": len(history.steps),
        "rounds": state.turn.round,
        "log": [line.strip() for line in text.splitlines() if line],
    }
    report(options, data, text)
