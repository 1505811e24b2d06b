"""Getting in and out: mounting, dismounting, ejecting, and launching a drone."""

import math
from collections.abc import Iterable, Mapping
from functools import reduce

from engine.battle.commands import Command, Refusal
from engine.battle.events import Call, Change, Event, Motion, apply
from engine.battle.preview import Ghost, Preview
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Status, Unit
from engine.board.geometry import STILL, Point, add, capped, circle, inches, resized, sub
from engine.board.heights import moved_to, walked_by
from engine.board.landing import land_at, land_near
from engine.board.room import Room, clear_line
from engine.board.table import Base
from engine.board.values import replace
from engine.rules.jern import effects, rolls
from engine.rules.jern.aftermath import clear_up, eject, eject_test, fresh_or_done, on_foot
from engine.rules.jern.blows import harm_of
from engine.rules.jern.book import Book
from engine.rules.jern.cards import profile_of
from engine.rules.jern.collisions import Crash, launch
from engine.rules.jern.goals import errands
from engine.rules.jern.orders.intent import Act, Maneuver
from engine.rules.jern.orders.momentum import Flying
from engine.rules.skirmish import scoring
from engine.rules.skirmish.bearings import check_free, check_sight, within
from engine.rules.skirmish.conditions import LEADER, PRIZE, unaimed

_WHEN = {"ready": "this round", "done": "from the next round"}


def _recrewed(book: Book, state: State, jern: Unit) -> Event:
    """The Jern's card, now that its cockpit has changed hands."""
    crewed = book.crewed(state, replace(state.units[jern.id], conditions=()))
    return Event("crew", units={jern.id: Change(profile=profile_of(crewed))})


def _emptied(jern: Unit) -> Event:
    return Event("crew", units={jern.id: Change(status="idle", conditions=unaimed(jern))})


class SetDown(Act):
    """Puts a rider on the table, in reach of the unit that carries it."""

    aims = "point"
    rider: Unit

    def _aboard(self) -> Base:
        return replace(self.rider.base, at=self.unit.at, elevation=self.unit.elevation)

    def _room(self) -> Room:
        return Room(walked_by(self.ground, self._aboard()), self.rider.radius, self.state.bases())

    def pointed(self, pointer: Point) -> Command:
        at, touching, room = self.unit.at, self.unit.radius + self.rider.radius, self._room()
        wanted = add(
            at, resized(sub(pointer, at), min(max(math.dist(at, pointer), touching), touching + self.reach - 0.01))
        )
        free = filter(room.fits, (wanted, *circle(at, touching + 0.01, 24)))
        return super().pointed(min(free, key=lambda spot: math.dist(spot, wanted), default=wanted))

    def aim(self) -> None:
        unit, point, room = self.unit, self.point(), self._room()
        if math.dist(point, unit.at) > unit.radius + self.rider.radius + self.reach:
            raise Refusal("too-far", f"Choose a place within {inches(self.reach)} of {unit.name}")
        check_free(room, point)
        if not clear_line(room.ground, unit.at, point):
            raise Refusal("blocked", "A wall is in the way")
        self.spot = moved_to(self.ground, self._aboard(), point)

    def ghost(self) -> Ghost:
        return Ghost(self.rider.id, (self.unit.at, self.spot.at), self.unit.facing, self.rider.name)

    def set_down(self, title: str) -> Event:
        change = replace(on_foot(self.state, self.unit, self.rider, self.spot), side=self.unit.side)
        call = Call(self.spot.at, self.rider.name, "plain")
        return Event(self.name, title, "", self.unit.side, self.rider.id, calls=(call,), units={self.rider.id: change})


class Leaving(Act):
    role, topic = "support", "Pilots on foot"

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        return [Command(cls.name)] if book.pilot_of(state, state.acting) else []

    def prepare(self) -> None:
        pilot = self.book.pilot_of(self.state, self.unit)
        if pilot is None:
            raise Refusal("no-pilot", f"{self.unit.name} has no Pilot to get out")
        self.rider = pilot

    def ready(self) -> None:
        if self.rider.life <= 0:
            raise Refusal("pilot-down", "Pilot is down")
        super().ready()

    def afterwards(self, status: Status) -> str:
        return f"This ends the activation. {self.rider.name} acts on foot {_WHEN[status]}. Anyone may take the Jern."


class Dismount(Leaving, SetDown):
    name, label, key, detail, takes_action = "dismount", "Dismount", "d", "1 action", True
    help = "The Pilot steps out beside the Jern, which must not be about to drift."

    @classmethod
    def has_a_use(cls, state: State) -> bool:
        terminals = any(each.terminal for each in state.table.objectives)
        return terminals or any(each.status == "idle" for each in state.units.values())

    def ready(self) -> None:
        if self.drifts(self.unit.momentum):
            raise Refusal("moving", "Brake first")
        super().ready()

    def promise(self) -> float:
        """Its attacks come first, and a friend who is already on foot there needs no help."""
        pilot, state = replace(self.rider, at=self.spot.at), self.state
        on_foot = [each for each in state.friends(self.unit) if self.book.kind(each) == "pilot"]
        taken = {goal.at for each in on_foot for goal in errands(self.book, state, each)}
        if all(goal.at in taken for goal in errands(self.book, state, pilot)):
            return 0
        return 12 if self.unit.meters["actions"] == 1 else 1

    def preview(self) -> Preview:
        stops = f"{self.unit.name} comes to a stop." * (self.unit.momentum != STILL)
        return replace(
            self.described(
                f"{self.rider.name} dismounts", self.afterwards(fresh_or_done(self.state, self.rider)), stops
            ),
            ghosts=(self.ghost(),),
        )

    def resolve(self, scene: Scene) -> Steps:
        scene.emit(self.set_down(f"{self.rider.name} dismounts from {self.unit.name}"))
        scene.emit(self.event("crew", "", "", Change(self.paid(), momentum=STILL)))
        scene.emit(_emptied(self.unit))
        scene.emit(_recrewed(self.book, scene.state, self.unit))
        yield from clear_up(self.book, scene)


class Eject(Leaving, Flying):
    name, label, key, aims = "eject", "Eject", "e", "point"
    help = "Throws the Pilot clear, with no action and at any speed. The empty Jern then flies its momentum."

    @classmethod
    def has_a_use(cls, state: State) -> bool:
        return False

    def prepare(self) -> None:
        super().prepare()
        self.modifiers = eject_test(self.book, self.state, self.unit, self.rider)
        self.detail = rolls.in_brief(self.modifiers)
        self.range = self.unit.radius + self.rider.radius + self.house.pilots.eject_range

    def pointed(self, pointer: Point) -> Command:
        near = add(self.unit.at, capped(sub(pointer, self.unit.at), self.range - 0.01))
        spot = land_near(self.ground, self.rider.base, near, self.state.bases(), math.inf)
        return super().pointed(spot.at if spot else near)

    def aim(self) -> None:
        unit, rider = self.unit, self.rider
        spot = land_at(self.ground, rider.base, self.point(), self.state.bases(), math.inf)
        if spot is None or math.dist(spot.at, unit.at) > self.range:
            raise Refusal("no-room", f"Choose a free place within {inches(self.house.pilots.eject_range)}")
        self.spot, self.drifting = spot, None
        if self.drifts(unit.momentum):
            out = Event("eject", units={rider.id: on_foot(self.state, unit, rider, spot)})
            state = reduce(apply, (out, _emptied(unit)), self.state)
            self.drifting = Crash(self.book, state, launch(self.book, state, {unit.id: unit.momentum}), unit)

    def harm(self) -> Mapping[str, float]:
        return harm_of(self.drifting.blows) if self.drifting else {}

    def preview(self) -> Preview:
        rider, risk = self.rider, f"A failure deals {self.house.pilots.eject_dice}d6 to {self.rider.name}."
        preview = replace(
            self.described(f"{rider.name} ejects", risk, self.afterwards("done")),
            headlines=(self.headline("to land unhurt"),),
            ghosts=(Ghost(rider.id, (self.unit.at, self.spot.at), self.unit.facing, rider.name),),
        )
        return self.with_drift(preview, self.drifting)

    def resolve(self, scene: Scene) -> Steps:
        yield from eject(self.book, scene, self.unit, self.rider, self.spot)
        scene.emit(_emptied(self.unit))
        scene.emit(_recrewed(self.book, scene.state, self.unit))
        if self.drifting:
            yield from self.drifting.resolve(scene, f"{self.unit.name} drifts on, empty")
        yield from clear_up(self.book, scene)


class Mount(Act):
    name, role, topic, takes_action = "mount", "support", "Pilots on foot", True

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        if book.kind(unit := state.acting) != "pilot":
            return []
        empty = sorted((each for each in state.present() if each.status == "idle"), key=unit.gap_to)
        near = [each for each in empty if within(unit, each, book.house.attacks.melee_reach)] or empty[:1]
        return [Command(cls.name, jern.id) for jern in near]

    def prepare(self) -> None:
        state = self.state
        self.jern = self.one_of((each for each in state.present() if each.status == "idle"), "an empty Jern")
        if self.book.kind(self.unit) != "pilot":
            raise Refusal("not-a-pilot", "Only a Pilot on foot can mount")
        self.taking = state.team_of(self.jern) != state.team_of(self.unit)
        self.status = "done" if self.taking else fresh_or_done(state, self.jern)
        if self.taking:
            self.modifiers = self.crewed.test("systems", ("Not its own", self.house.pilots.take_bonus), roll="hack")
        self.label = f"{'Take' if self.taking else 'Mount'} {self.jern.name}"
        self.detail = rolls.in_brief(self.modifiers)

    def ready(self) -> None:
        if not within(self.unit, self.jern, self.reach):
            raise Refusal("out-of-range", f"Get within {inches(self.reach)}")
        check_sight(self.state, self.unit, self.jern)
        super().ready()

    def promise(self) -> float:
        return 20 if PRIZE in self.jern.conditions else 0 if errands(self.book, self.state, self.unit) else 8

    def preview(self) -> Preview:
        note = f"This ends the activation. {self.jern.name} acts for {self.unit.side} {_WHEN[self.status]}."
        headlines = (self.headline("to take it"),) if self.taking else ()
        return replace(self.described(self.label, note), headlines=headlines, line=(self.unit.at, self.jern.at, ""))

    def resolve(self, scene: Scene) -> Steps:
        unit, jern = self.unit, self.jern
        title = f"{unit.name} {'tries to take' if self.taking else 'mounts'} {jern.name}"
        if not (yield from self.attempt(scene, title, ("the cockpit opens", "it stays locked"))):
            return
        conditions = tuple(each for each in jern.conditions if each != LEADER or not self.taking)
        spent = {"acted": self.state.turn.round} if self.taking else None
        changes = {
            unit.id: Change(status="mounted", carrier=jern.id, momentum=STILL, conditions=unaimed(unit)),
            jern.id: Change(spent, status=self.status, side=unit.side, conditions=conditions, habits=unit.habits),
        }
        scene.emit(Event("crew", motions=(Motion(unit.id, ((0.0, unit.at), (0.5, jern.at)), "leap"),), units=changes))
        scene.emit(_recrewed(self.book, scene.state, jern))
        if self.taking:
            scoring.felled(self.book, scene, jern, unit)
        yield from clear_up(self.book, scene)


class Launch(SetDown, Maneuver[effects.Drone]):
    name, use, role = "launch", "drone", "support"

    def prepare(self) -> None:
        super().prepare()
        riders = (each for each in self.state.units.values() if each.carrier == self.unit.id)
        drones = (each for each in riders if self.book.kind(each) == "drone")
        self.drones = [drone for drone in drones if self.book.sheets[drone.id].name == self.item.name]
        self.rider = self.drones[0] if self.drones else self.unit

    def ready(self) -> None:
        if not self.drones:
            raise Refusal("used-up", "Launched")
        super().ready()

    def promise(self) -> float:
        return 9 * self.chance

    def preview(self) -> Preview:
        rider = self.rider
        facts = f"{rider.name} has {rider.life:g} Health, and its own activation from this round on. It scores nothing."
        return replace(
            self.described(f"Launch {rider.name}", facts, *(f"{name}: {text}" for name, text in rider.profile.gear)),
            headlines=(self.headline("to launch"),),
            ghosts=(self.ghost(),),
        )

    def resolve(self, scene: Scene) -> Steps:
        if (yield from self.attempt(scene, f"{self.unit.name} starts up {self.rider.name}")):
            scene.emit(self.set_down(f"{self.rider.name} is launched"))
