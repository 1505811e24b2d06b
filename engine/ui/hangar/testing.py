"""The way to “Test this build”. The lab is loaded only when it is wanted."""

from engine.files.library import Library
from engine.rules.skirmish.entrant import Built
from engine.ui.screen import Host


def trial_label(host: Host, sheet: Built) -> str:
    trial = host.trial
    if not (trial and trial.sheet == sheet):
        return "Test this build"
    return (
        f"Testing: {trial.rate.battles} of {trial.total}" if trial.running else f"Tested: wins {trial.rate.share:.0%}"
    )


def show_trial(host: Host, sheet: Built, library: Library) -> None:
    """The test of that very build, which starts unless it is the one in hand."""
    from engine.play.trial import Trial
    from engine.ui.hangar.trial_screen import TrialScreen

    if not (host.trial and host.trial.sheet == sheet):
        if host.trial:
            host.trial.stop()
        host.trial = Trial(sheet, library, host.trial)
    host.push(TrialScreen(host, host.trial))
