"""Quick answers to a bot's what-ifs: the rules' own scores and damage, for places where nobody stands yet."""

from collections.abc import Mapping, Sequence
from typing import Literal, Protocol

from engine.battle.commands import Command
from engine.battle.state import Unit
from engine.board.geometry import Point
from engine.board.table import Base
from engine.board.values import Value

Manner = Literal["plain", "rough", "charge", "in flight"]
"""A plain attack's figures are exact. A rough one may push its target or hit others, which only its plan knows. A
charge is a flight into the target, and the last is fired during one."""


class Prospect(Value, frozen=True):
    """One attack on one target, before any reaction."""

    command: Command
    spends: Mapping[str, float]
    hit: float
    harm: float
    """The mean, short of any that is more than the target has left."""
    destroys: float
    promise: float = 0
    """As a Forecast's."""
    repeats: bool = False
    manner: Manner = "plain"
    recoil: float = 0
    """The mean damage to the attacker."""
    fatal: float = 0
    """The chance that this destroys it."""
    ends: Point | None = None
    """Where a charge makes contact."""
    knocks: Point | None = None
    """And about where its target then goes."""


class Worths(Value, frozen=True):
    """What things are worth in one game, in points of damage. They were fitted by playing the bots."""

    point: float
    """A victory point."""
    heading: float
    """Being on the way to what the mission wants."""
    kill: float
    finishing: float
    """What the damage that leads up to a kill adds."""
    minor: float
    """A drone, or a Pilot whose Jern is gone, beside a Jern."""
    promise: float
    """What an attack does besides damage, beside what its rules make of that."""
    deed: float
    """The same for any other order."""
    danger: float
    """Damage that an enemy might do, beside damage that it does itself."""
    unsure: float
    """An attack that must first be moved for, beside one that need not."""
    opportunity: float
    """An attack in its next activation, beside one now."""
    thrift: float
    """The same, when a reaction would spend what pays for it."""
    company: float
    """An inch nearer to its nearest friend."""
    deploying: float
    """In deployment, the inches that it gives for an edge of one over the enemies that are down."""
    ambush: float
    """The same, over enemies that have advanced."""
    exposure: float
    """In that edge, their attacks beside its own."""
    power: float
    """What it carries over to its next activation: a point of Power, or an Aim."""
    usual: float
    """An activation's attacks."""
    pressing: float
    """How fast points gain in worth once it has the stronger force: a power of the odds."""
    behind: float
    """What each point that it trails by adds to the worth of one."""
    foresight: float
    """How far points and losses are priced by the chance of a win, which suits quick kills: a power."""
    strongest: float
    """How much more a unit counts for having stronger attacks: a power."""
    denied: float
    """The attacks that an enemy loses this round by being put out."""
    last: float
    """The enemy whose end would win the battle, beside another."""
    sooner: float
    """How much more the attack of an enemy that is yet to act this round counts, and any other's less."""
    massing: float = 0
    """In deployment, an inch nearer to its friends."""
    breadth: int = 1
    """How many times as many places it weighs. A game with no flights to try can afford more."""
    dislodging: float = 0
    """A point that an enemy is knocked off, beside one that is held."""
    first: float = 0
    """The attack that it must have to choose to start a round."""
    waiting: float = 0
    """How much sooner a hurt unit should act."""
    stalling: float = 0
    """The attack that it would put off to let a drone or a Pilot on foot act first."""


class Reckoner(Protocol):
    """Of one state. The units that it is given may be supposed: elsewhere, or with other meters."""

    worths: Worths

    @property
    def for_holding(self) -> int:
        """The points for an objective in a round, if nothing else scores; otherwise 0."""

    def attacks(self, unit: Unit, target: Unit, nearer: float = 0) -> Sequence[Prospect]:
        """Whether or not it can pay. With `nearer`, it first comes that far, and round any corner into poor sight."""

    def at_best(self, unit: Unit, target: Unit, nearer: float) -> Sequence[Prospect]:
        """From that much nearer, with no cover and from the rear."""

    def can_attack(self, unit: Unit) -> bool:
        """False if it has too little left for any."""

    def can_push(self, unit: Unit) -> bool:
        """Whether it has a shove or a throw, which no prospect covers, and an enemy near enough."""

    def fires_in_flight(self, unit: Unit) -> bool: ...

    def walked(self, unit: Unit, to: Base) -> Unit:
        """Its meters aside."""

    def readied(self, unit: Unit) -> Unit:
        """As it would start its next activation."""

    def stride(self, unit: Unit) -> float:
        """How far it can come in an activation and still attack."""

    def after_closing(self, unit: Unit) -> Mapping[str, float]:
        """Its meters, once it has."""

    def has_opened_fire(self, unit: Unit) -> bool: ...

    def guard(self, unit: Unit, meters: Mapping[str, float]) -> float:
        """The share of a hit that its best reaction saves on average, with that much left to pay for it."""

    def carries(self, unit: Unit, meters: Mapping[str, float]) -> float:
        """How much of what is left will add to its next activation."""

    def scores(self, unit: Unit) -> bool:
        """Whether it counts on an objective."""

    def is_core(self, unit: Unit) -> bool:
        """Whether its loss counts in full, as a drone's does not."""


def affords(meters: Mapping[str, float], spends: Mapping[str, float]) -> bool:
    for meter, cost in spends.items():  # noqa: SIM110 - a generator takes three times as long
        if meters[meter] < cost:
            return False
    return True


def less(meters: Mapping[str, float], spends: Mapping[str, float]) -> dict[str, float]:
    left = dict(meters)
    for meter, cost in spends.items():
        left[meter] -= cost
    return left
