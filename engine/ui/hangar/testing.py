"""The way to “Test this build”. The lab is loaded only when it is wanted."""

from typing import TYPE_CHECKING

from engine.files.library import Library
from engine.rules.skirmish.entrant import Built
from engine.ui.screen import Host

if TYPE_CHECKING:
    from engine.play.trial import Trial


def _trial_of(host: Host, sheet: Built) -> "Trial | None":
    return next((trial for trial in host.trials if trial.sheet == sheet), None)


def trial_label(host: Host, sheet: Built) -> str:
    trial = _trial_of(host, sheet)
    if trial is None:
        return "Test this build"
    rate = trial.rate
    return (
        f"Testing: {rate.battles} of {trial.total}" if trial.running else f"Tested: won {rate.wins:g} of {rate.battles}"
    )


def show_trial(host: Host, sheet: Built, library: Library) -> None:
    """The test of that very build, which starts if it has had none."""
    from engine.play.trial import Trial
    from engine.ui.hangar.trial_screen import TrialScreen

    if (trial := _trial_of(host, sheet)) is None:
        earlier = [each.rate for each in host.trials if each.sheet.name == sheet.name and each.rate.battles]
        trial = Trial(sheet, library, earlier[-1] if earlier else None)
        run_alone(host, trial)
        host.trials.append(trial)
    host.push(TrialScreen(host, trial))


def run_alone(host: Host, trial: "Trial") -> None:
    for other in host.trials:
        if other.running and other is not trial:
            other.stop()
            if other.name != trial.name:
                host.say(f"The test of {other.name} is stopped, and keeps its results so far.")
    trial.go_on()
