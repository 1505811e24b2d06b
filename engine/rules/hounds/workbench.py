"""A Persona's file as dials and offers, for building it in the window."""

from collections.abc import Iterator
from functools import partial

from engine.battle.story import FRAMES, LONGEST_LINE
from engine.rules.bench import Bench, Dial, Dials, Offer, Wording
from engine.rules.forms import Place
from engine.rules.hounds.numbers import CAMPS, LISTS, POWER
from engine.rules.hounds.persona import COMPANION, build
from engine.rules.hounds.unit_file import PersonaForm

OWNERS: dict[str, Place] = {"": (), f"{COMPANION}'s ": ("companion",)}
LIVES = {"past": "a temple scribe", "present": "a night nurse", "future": "a salvage pilot"}


def bench_for(form: PersonaForm) -> Bench:
    persona, flaws = build(form)
    keys = Dials(form)
    basics = {
        f"POWER: {sum(persona.power.values())} OF {POWER} PLACED": [
            keys.stepper(each.name, ("power", frame)) for frame, each in FRAMES.items()
        ],
        "AVATAR SKILLS, AND THE COMPANION'S LEVEL": [
            *(keys.stepper(each.place, ("avatars", frame, "skill")) for frame, each in FRAMES.items()),
            keys.stepper(COMPANION, ("companion", "level")),
        ],
        "FOR THE GM, AND LOOKS": [
            keys.stepper("Points", ("purchase_points",), 5),
            keys.cycle("Side", ("side",), list(CAMPS)),
            keys.paint(),
        ],
    }

    def wording(label: str, place: Place, example: str, longest: int = LONGEST_LINE) -> Wording:
        return Wording(label, keys.at(place), example, longest, partial(keys.changed, place))

    words = [
        wording("Who they are", ("about",), "a few words for the table", 500),
        *(
            wording(f"{each.avatar}, in {each.place}", ("avatars", frame, "life"), LIVES[frame])
            for frame, each in FRAMES.items()
        ),
        wording("Horus Companion", ("companion", "form"), "a falcon, a ring or a quiet stranger"),
    ]
    derived = " · ".join(f"{FRAMES[frame].name} {power}" for frame, power in persona.power.items())
    return Bench(
        "Persona",
        persona.profile.figure,
        persona.points_spent,
        persona.budget,
        f"Power: {derived}",
        [flaw.cause for flaw in flaws],
        basics,
        list(_bought(keys)),
        list(_offers(keys)),
        words=words,
    )


def _bought(keys: Dials) -> Iterator[list[Dial]]:
    for whose, owner in OWNERS.items():
        for key, (what, known) in LISTS.items():
            for name in keys.at((*owner, key)):
                place = (*owner, key, name)
                detail = f"{what.title()} · {known[name]}" if name in known else "Not in the rules"
                yield [keys.heading(whose + name, place, detail), keys.stepper("Level", place)]


def _offers(keys: Dials) -> Iterator[Offer]:
    for whose, owner in OWNERS.items():
        for key, (what, known) in LISTS.items():
            for name, text in known.items():
                taken = None if name in keys.at((*owner, key)) else keys.changed((*owner, key, name), 1)
                yield Offer(whose + name, "1 a level", f"{what.title()}. {text}", taken)
