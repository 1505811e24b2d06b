"""What every game's glossary is made of, and the entries that they share."""

from collections.abc import Iterable, Iterator

from engine.battle.advice import Rule
from engine.battle.wording import listed, plural
from engine.rules.skirmish.mission import Mission

Entry = tuple[str, str, str]
"""A topic, its text, and what else it explains, with commas between."""

DEPLOYMENT: Entry = ("Deployment", "Sides take turns to place a unit, wholly inside their zones.", "deploy, zone")


AT_THE_TABLE: tuple[Entry, ...] = (
    (
        "Rulings",
        "The referee may overrule anything. Each ruling is marked in the log and can be undone. "
        "With a typed range, the tokens' places count for nothing, and none is moved.",
        "ruling, Referee, Tape",
    ),
    ("Real dice", "A side with real dice is told what to roll, and types the faces or their total.", "Dice"),
)


def rules_of(standing: str, entries: Iterable[Entry]) -> Iterator[Rule]:
    return (Rule(topic, text, standing, tuple(filter(None, about.split(", ")))) for topic, text, about in entries)


def pack_entries(packs: Iterable[str]) -> Iterator[Entry]:
    return (("Pack", f"{name} changes the house rules here. The numbers below include it.", "") for name in packs)


def mission_entry(mission: Mission, level: str) -> Entry:
    scores = mission.scores
    ways = (
        (scores.hold, "a round for each objective whose ring your team has the most units touching"),
        (scores.hack, "a round for each terminal that your team has hacked"),
        (scores.advance, "a round for each unit whose centre is in an enemy's zone"),
        (scores.crew, "a round for sitting in the Prize"),
        (scores.recover, "for ending a round with the Prize in your own zone"),
        (scores.kill, "for each enemy put out"),
        (scores.leader, "for putting out an enemy Leader"),
    )
    text = listed((f"{points} {way}" for points, way in ways if points), "; ") or "nothing"
    first = f"The first team to lead with {plural(mission.wins_at, 'point')} wins. " if mission.wins_at else ""
    return (
        f"Mission: {mission.name}",
        f"Score {text}. {first}After round {mission.rounds} the most points win, then {level}",
        "mission, objective, terminal, zone, score, kill, victory, Leader, Prize",
    )
