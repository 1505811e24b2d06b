"""Setting a scene, and taking one: unopposed, contested or by Amun."""

from engine.battle.commands import Refusal
from engine.battle.events import Event
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import Unit
from engine.battle.story import FRAMES, GM, Contest
from engine.battle.telling import AMUN, Outlook, called, story_of
from engine.battle.wording import listed
from engine.board.values import replace
from engine.rules.hounds.contests import score_told
from engine.rules.hounds.deed import Deed, passage, worded
from engine.rules.hounds.numbers import AMUN_CARD
from engine.rules.hounds.parties import Contender, chances_of, check_apart, contender, gift_warnings, roll_off
from engine.rules.hounds.power import spending


class TakeScene(Deed):
    def prepare(self) -> None:
        command, self.frame = self.command, self.named_frame()
        self.thief = self._thief() if command.target else None
        if not self.thief and (command.contest or command.name == AMUN):
            raise Refusal("gm", "The GM sets a scene with no roll and no card; to contest one, have a Jackal take it")
        self.contenders = self._contenders(command.contest) if command.contest else []
        players = [each.unit for each in self.contenders] or [command.target or GM]
        self.amuns = [self.state.units[name] for name in players if command.name == AMUN]
        for unit in self.amuns:
            if AMUN_CARD not in self.story.hand(unit.id):
                why = "" if unit is self.thief else f", and only another {AMUN_CARD} can answer one"
                raise Refusal("no-card", f"{unit.name} holds no {AMUN_CARD}{why}")

    def _thief(self) -> Unit:
        if self.frame == self.story.frame:
            raise Refusal("same-frame", f"A scene that is taken must leave the {FRAMES[self.frame].name}")
        return self.starter(self.command.target, self.frame, "a scene")

    def _contenders(self, contest: Contest) -> list[Contender]:
        if len(contest.parties) != 2 or contest.parties[0].unit != self.command.target or contest.needs > 1:
            raise Refusal("sides", "A scene is contested in one roll, between its thief and one other Persona")
        check_apart(self.state, contest.parties)
        frames = (self.frame, self.here())
        return [contender(self, *each, adds_power=True) for each in zip(contest.parties, frames, strict=True)]

    def outlook(self) -> Outlook:
        story, name = self.story, FRAMES[self.frame].name
        who = called(self.state, self.command.target or GM, "The GM")
        notes = [f"{who} moves the story to the {name}, with no roll."] * (not self.contenders)
        notes += (f"{unit.name} spends {AMUN_CARD}." for unit in self.amuns)
        notes += ["The extended contest here waits."] * bool(story.contest and self.frame != story.frame)
        notes += [f"The contest in the {name} resumes."] * (self.frame in story.contests and self.frame != story.frame)
        chances = chances_of(self.state, self.contenders) if self.contenders else ()
        return Outlook(tuple(notes), chances, tuple(gift_warnings(self.contenders)))

    def resolve(self, scene: Scene) -> Steps:
        # Checked here, so that the odds show before anything is typed.
        conflict = worded(self.command.item, "Declare the scene's conflict")
        setting = passage(self.command.words, "Set the scene: say what is going on, and who is there")
        for unit in self.amuns:
            title = f"{unit.name} {'plays' if unit is self.thief else 'answers with'} {AMUN_CARD}"
            scene.emit(spending(scene.state, Event("card", title), unit, AMUN_CARD))
        if self.contenders:
            thief, keeper = (self.state.units[each.unit] for each in self.contenders)
            title = f"{thief.name} reaches for the scene, and {keeper.name} resists"
            scene.emit(Event("contest", title, f"{conflict} · {FRAMES[self.frame].name}"))
            if (yield from roll_off(self, scene, self.contenders)) is not self.contenders[0]:
                title = f"{thief.name} fails to take the scene to the {FRAMES[self.frame].name}"
                scene.emit(Event("result", title, "", keeper.side, keeper.id))
                scene.emit(Event("unplayed", "The scene that never was", setting, thief.side, thief.id))
                return
            scene.emit(Event("result", f"{thief.name} takes the scene", "", thief.side, thief.id))
        self._begin(scene, conflict, setting)

    def _begin(self, scene: Scene, conflict: str, setting: str) -> None:
        before, turn, thief = story_of(scene.state), scene.state.turn, self.thief
        moves = self.frame != before.frame
        if moves and (contest := before.contest):
            _announce(scene, contest, "waits")
        story = replace(before, frame=self.frame, holder=thief.id if thief else GM, conflict=conflict)
        turn = replace(turn, round=turn.round + 1)
        side, actor = (thief.side, thief.id) if thief else (None, None)
        title = f"Scene {turn.round}, in the {FRAMES[self.frame].name}: {conflict}"
        scene.emit(Event("scene", title, setting, side, actor, turn=turn, story=story))
        if moves and (contest := story.contest):
            _announce(scene, contest, "resumes")


def _announce(scene: Scene, contest: Contest, verb: str) -> None:
    scene.emit(Event(verb, f"The contest {verb}", listed((contest.stakes, score_told(scene.state, contest)), " · ")))
