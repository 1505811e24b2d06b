"""From a Persona's file to its sheet and its card: what it costs, and whether it is legal."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.battle.state import Figure, Gauge, Profile, Unit
from engine.battle.story import FRAMES, Frame
from engine.rules.forms import Flaw, Place, closest, unknown
from engine.rules.hounds import numbers
from engine.rules.hounds.numbers import CAMPS, LEAST_POWER, LISTS, MOST_POWER, POWER, SHARE_POWER
from engine.rules.hounds.unit_file import Avatar, Learned, PersonaForm

COMPANION = "Companion"


@dataclass(frozen=True, slots=True)
class Persona:
    form: PersonaForm

    @property
    def name(self) -> str:
        return self.form.name

    @property
    def kind(self) -> str:
        return self.form.kind

    @property
    def budget(self) -> int:
        return self.form.purchase_points

    @property
    def points_spent(self) -> int:
        return sum(level for _, level in self.levels()) - numbers.COMPANION_LEVEL

    @property
    def power(self) -> dict[Frame, int]:
        return {frame: getattr(self.form.power, frame) for frame in FRAMES}

    @property
    def avatars(self) -> dict[Frame, Avatar]:
        return {frame: getattr(self.form.avatars, frame) for frame in FRAMES}

    def levels(self) -> Iterator[tuple[str, int]]:
        """All that it can add to a roll."""
        yield from ((FRAMES[frame].avatar, avatar.skill) for frame, avatar in self.avatars.items())
        yield from self.form.levels()
        yield COMPANION, self.form.companion.level
        yield from ((f"{COMPANION}'s {name}", level) for name, level in self.form.companion.levels())

    @property
    def profile(self) -> Profile:
        form = self.form
        lives = ((FRAMES[frame].avatar, avatar.life) for frame, avatar in self.avatars.items())
        return Profile(
            form.about,
            tuple((name, level) for name, level in self.levels() if level),
            tuple(Gauge(frame, f"{each.name} Power", numbers.HIGHEST_POWER, "power") for frame, each in FRAMES.items()),
            (*lives, (COMPANION, form.companion.form)),
            Figure(parts=(form.side,), shape="persona", paint=form.paint or "", photo=form.photo or ""),
        )

    def unit(self, name: str) -> Unit:
        meters = {str(frame): float(power) for frame, power in self.power.items()}
        return Unit(name, name, CAMPS[self.form.side], self.profile, 1, 0, meters, "ready")


def build(form: PersonaForm) -> tuple[Persona, list[Flaw]]:
    """The sheet as far as it can be built, and every rule that it breaks."""
    persona = Persona(form)
    return persona, [*_power_flaws(persona), *_name_flaws((), form), *_companion_flaws(form), *_points_flaws(persona)]


def _power_flaws(persona: Persona) -> Iterator[Flaw]:
    for frame, power in persona.power.items():
        if not LEAST_POWER <= power <= MOST_POWER:
            cause = (
                f"{FRAMES[frame].name} Power is {power}; a Persona starts with {LEAST_POWER} to {MOST_POWER} in each"
            )
            yield Flaw(("power", frame), cause)
    if (placed := sum(persona.power.values())) != POWER:
        yield Flaw(("power",), f"Power adds up to {placed}; a Persona starts with exactly {POWER}")


def _name_flaws(place: Place, learned: Learned) -> Iterator[Flaw]:
    avatars = [*(word for each in FRAMES.values() for word in (*each, each.avatar)), "Avatar"]
    for key, (what, known) in LISTS.items():
        for name in (each for each in getattr(learned, key) if each not in known):
            typed = name.replace("_", " ")
            if home := next((other for other, (_, names) in LISTS.items() if name in names), None):
                cause = f"{name} belongs under '{home}'"
            elif len(kinds := [each for each in known if each.lower().startswith(f"{typed} ")]) > 1:
                cause = f"each is bought on its own; choose from {', '.join(kinds)}"
            elif closest(typed, avatars) and not closest(typed, known):
                cause = "an Avatar's skill goes under 'avatars', such as avatars: {past: {life: Scribe, skill: 3}}"
            else:
                cause = unknown(what, typed, known)
            yield Flaw((*place, key, name.lower().replace(" ", "_")), cause)


def _companion_flaws(form: PersonaForm) -> Iterator[Flaw]:
    yield from _name_flaws(("companion",), form.companion)
    if form.companion.blessings.get(SHARE_POWER) and not form.blessings.get(SHARE_POWER):
        cause = f"the Companion has {SHARE_POWER}, so {form.name} must have it too"
        yield Flaw(("companion", "blessings", "share_power"), cause, ("blessings",))


def _points_flaws(persona: Persona) -> Iterator[Flaw]:
    if (over := persona.points_spent - persona.budget) > 0:
        keys = ("purchase_points", "blessings", "skills", "avatars", "companion")
        cause = f"{persona.name} spends {persona.points_spent} purchase points, {over} over the {persona.budget}"
        yield Flaw((next(key for key in keys if key in persona.form.model_fields_set),), cause, ("purchase_points",))
