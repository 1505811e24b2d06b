"""Attacks, with Aim and clearing a jam."""

from collections.abc import Iterable, Mapping

from engine.battle.commands import UNMEASURED, Command, Refusal
from engine.battle.events import Change, Event
from engine.battle.preview import Order, Preview, Tape
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State, Unit
from engine.battle.wording import plural, signed
from engine.board.geometry import Point
from engine.board.values import replace
from engine.rules.jern.aftermath import clear_up
from engine.rules.jern.book import Book, jammed, uses_left
from engine.rules.jern.orders.intent import Act
from engine.rules.jern.readiness import check_weapon, weapon_called
from engine.rules.jern.shot import Shot, tape_for
from engine.rules.skirmish.aiming import Aiming


class WithWeapon(Act):
    takes_action = True

    @classmethod
    def offered(cls, book: Book, state: State) -> Iterable[Command]:
        unit = state.acting
        for weapon in book.crewed(state, unit).weapons:
            if (jammed(weapon.name) in unit.conditions) == (cls is Unjam):
                yield Command(cls.name, item=weapon.name)


class Attack(WithWeapon):
    name, role, aims, demolishes = "attack", "attack", "unit", True

    def prepare(self) -> None:
        self.weapon = weapon_called(self.crewed, self.command.item)
        self.label, self.draw = self.weapon.name, self.weapon.draw

    def order(self) -> Order:
        weapon, left = self.weapon, uses_left(self.unit, self.weapon.name, self.weapon.effect.shots)
        detail = weapon.describe() if left is None else f"{plural(left, 'shot')} · {weapon.describe()}"
        return replace(super().order(), detail=detail, help=f"{detail}. Takes an action.")

    def ready(self) -> None:
        check_weapon(self.state, self.unit, self.weapon)
        super().ready()

    def targets(self) -> list[Unit]:
        return self.foes()

    def tape(self) -> Tape:
        return tape_for(self.weapon)

    def pointed(self, pointer: Point) -> Command:
        return self.piece_pointed(pointer)

    def aim(self) -> None:
        self.shot = Shot(
            self.book, self.state, self.unit, self.weapon, self.victim(), measured=self.command.measured or UNMEASURED
        )

    def harm(self) -> Mapping[str, float]:
        return self.shot.harm()

    def promise(self) -> float:
        return self.shot.promise()

    def preview(self) -> Preview:
        return replace(self.shot.preview(), spends=self.spends())

    def resolve(self, scene: Scene) -> Steps:
        yield from self.shot.fire(scene, actions=1)
        yield from clear_up(self.book, scene)


class Unjam(WithWeapon):
    name, role, detail, topic = "unjam", "support", "Jammed · 1 action", "Criticals"

    def prepare(self) -> None:
        self.weapon = weapon_called(self.crewed, self.command.item).name
        self.label = f"Clear {self.weapon}"

    def ready(self) -> None:
        if jammed(self.weapon) not in self.unit.conditions:
            raise Refusal("not-jammed", f"{self.weapon} is not jammed")
        super().ready()

    def promise(self) -> float:
        return 2

    def preview(self) -> Preview:
        return self.described(f"Clear the {self.weapon}", "A natural 18 jammed it. Clearing it takes an action.")

    def events(self) -> list[Event]:
        conditions = tuple(each for each in self.unit.conditions if each != jammed(self.weapon))
        title = f"{self.unit.name} clears its {self.weapon}"
        return [self.event("unjam", title, "", Change(self.paid(), conditions=conditions))]


class TakeAim(Aiming[Book], Act):
    takes_action = True

    def prepare(self) -> None:
        self.detail = f"{signed(self.house.attacks.aimed)} next attack"

    def preview(self) -> Preview:
        note = f"Takes an action: {self.detail}, even in a later round."
        return self.described(f"{self.unit.name} aims", note, "Moving loses it.")
