"""Walking, climbing and turning."""

from collections.abc import Iterator

from engine.battle.commands import Refusal
from engine.battle.events import Change, Event
from engine.battle.preview import Ghost, Headline, Preview
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.board.geometry import bearing, inches, sub
from engine.board.values import replace
from engine.rules.jern import overwatch
from engine.rules.jern.book import Book
from engine.rules.jern.orders.intent import Act
from engine.rules.jern.readiness import MOVED
from engine.rules.skirmish.walking import SHORTEST, Afoot, Climbing, Walking


class OnFoot(Act, Afoot[Book]):
    mark = MOVED

    def notes(self) -> Iterator[str]:
        yield from super().notes()
        yield from overwatch.warnings(self.book, self.state, self.there)

    def go(self, scene: Scene, title: str) -> Steps:
        scene.emit(self.moved(title))
        yield from overwatch.after_moving(self.book, scene, self.unit.id)


class Walk(OnFoot, Walking[Book]):
    name, label, key = "walk", "Walk", "w"
    help = "Walk in any number of legs."

    def prepare(self) -> None:
        self.left = self.unit.meters["move"]
        self.detail = f"{inches(self.left)} left"

    def ready(self) -> None:
        if self.left < SHORTEST:
            raise Refusal("no-move", "No move left")
        super().ready()

    def spends(self) -> dict[str, float]:
        return {"move": self.length}

    def preview(self) -> Preview:
        return Preview(
            f"{self.unit.name} walks",
            (Headline(inches(self.length), "to walk", "move"), Headline(inches(self.paid()["move"]), "left after")),
            self.views(),
            notes=tuple(self.notes()),
            spends=self.spends(),
            ghosts=(self.ghost(),),
            standing="Move Distance is published. Sight and cover are house rules.",
        )

    def resolve(self, scene: Scene) -> Steps:
        yield from self.go(scene, f"{self.unit.name} walks {inches(self.length)}")


class Climb(OnFoot, Climbing[Book]):
    takes_action, detail = True, "1 action"

    def prepare(self) -> None:
        self.most = self.unit.height + self.house.terrain.climb
        self.help = f"Climb onto a roof beside it, or down from one: {inches(self.most)} at most. Takes an action."

    def resolve(self, scene: Scene) -> Steps:
        yield from self.go(scene, self.deed)


class Face(Act):
    name, role, label, key = "face", "face", "Turn", "t"
    aims, detail, help = "point", "Free", "Face any way, to guard the rear."

    def aim(self) -> None:
        self.facing = bearing(sub(self.point(), self.unit.at))

    def preview(self) -> Preview:
        note = f"Turning is free. Attacks from the rear half get {self.house.attacks.from_rear:+}."
        return replace(
            self.described(f"{self.unit.name} turns", note),
            line=(self.unit.at, self.point(), ""),
            ghosts=(Ghost(self.unit.id, (self.unit.at,), self.facing),),
        )

    def events(self) -> list[Event]:
        return [self.event("face", f"{self.unit.name} turns", "", Change(facing=self.facing))]
