"""What needs no dice: telling, summoning, playing a Hieroglyph, a fight on the board, and the end."""

from engine.battle.commands import Refusal
from engine.battle.events import Change, Event
from engine.battle.rulings import MOST_MODIFIERS
from engine.battle.scene import Scene
from engine.battle.state import Outcome
from engine.battle.story import FRAMES, GM, REWORD
from engine.battle.telling import DRAWN, THIS_SCENE, Outlook, avatar_of, called, power_of
from engine.battle.throws import Modifier
from engine.battle.wording import listed, signed
from engine.board.values import replace
from engine.rules.hounds.deed import Deed, passage, worded
from engine.rules.hounds.numbers import RETURNS_WITH, SET_COST
from engine.rules.hounds.power import emit_moving, moved, spending


class Tell(Deed):
    def prepare(self) -> None:
        self.teller = self.member(self.command.target) if self.command.target else None
        self.words = passage(self.command.words, "Type what happens first")

    def happen(self, scene: Scene) -> None:
        side, actor = (self.teller.side, self.teller.id) if self.teller else (None, None)
        scene.emit(Event("tell", called(self.state, actor or GM, "GM"), self.words, side, actor))


class Reword(Deed):
    """New words for the passage in an earlier step, which the command numbers, and for a scene its conflict."""

    def prepare(self) -> None:
        self.words, self.conflict = passage(self.command.words), worded(self.command.item)

    def happen(self, scene: Scene) -> None:
        story = None
        if self.command.option == THIS_SCENE and self.conflict:
            contests = {
                frame: replace(each, stakes=self.story.apart(each.stakes) or self.conflict)
                for frame, each in self.story.contests.items()
            }
            story = replace(self.story, conflict=self.conflict, contests=contests)
        scene.emit(Event(REWORD, detail=listed((self.conflict, self.words), " · "), story=story))


class Summon(Deed):
    def prepare(self) -> None:
        self.frame = self.named_frame()
        self.sleeper = self.persona(self.command.item, "who is summoned")
        if power_of(self.sleeper, self.frame):
            raise Refusal("not-in-limbo", f"{self.sleeper.name} is not in limbo in the {FRAMES[self.frame].name}")
        self.summoner = self.present(self.command.target, self.frame, "who summons them")

    def outlook(self) -> Outlook:
        return Outlook((f"{self.sleeper.name} returns to the {FRAMES[self.frame].name} with {RETURNS_WITH} Power.",))

    def happen(self, scene: Scene) -> None:
        event = Event("summon", f"{self.summoner.name} summons {self.sleeper.name} out of limbo")
        emit_moving(scene, event, self.sleeper, self.frame, RETURNS_WITH)


class Play(Deed):
    def prepare(self) -> None:
        self.unit = unit = self.persona(self.command.target)
        card = next((each for each in self.book.deck if each.name == self.command.item), None)
        if card is None or card.name not in self.story.hand(unit.id):
            raise Refusal("no-card", f"{unit.name} holds no {self.command.item or 'such Hieroglyph'}")
        if card.takes_scene:
            raise Refusal("scene", f"{card.name} is played by taking a scene")
        self.card, self.frame = card, self.named_frame()
        self.shift = -SET_COST if card.changes_avatar else card.power
        if self.shift:
            self.present(unit.id, self.frame)
        if power_of(unit, self.frame) + self.shift < 0:
            raise Refusal(
                "too-weak", f"{unit.name} has less than the {-self.shift} Power that {card.name} would take there"
            )
        if card.bonus and len(unit.modifiers) >= MOST_MODIFIERS:
            raise Refusal("too-many", f"{unit.name} has {MOST_MODIFIERS} modifiers already")

    def outlook(self) -> Outlook:
        falls = self.shift < 0 and power_of(self.unit, self.frame) + self.shift == 0
        notes = (self.card.text, self.shift and f"{self.unit.name}: {moved(self.unit, self.frame, self.shift)[0]}.")
        return Outlook(tuple(str(note) for note in notes if note), warnings=("Limbo is certain.",) * falls)

    def happen(self, scene: Scene) -> None:
        unit, card, frame = self.unit, self.card, FRAMES[self.frame]
        change, detail = Change(), "" if self.shift or card.bonus else card.text
        if card.changes_avatar:
            life, was = worded(self.command.words, "Say who the new Avatar is"), avatar_of(unit, self.frame)
            gear = tuple({**dict(unit.profile.gear), frame.avatar: life}.items())
            change = Change(profile=replace(unit.profile, gear=gear))
            detail = listed((f"the {frame.avatar} is now {life}", was and f"it was {was}"), "; ")
        elif card.bonus:
            change = Change(modifiers=(*unit.modifiers, Modifier(card.name, card.bonus, once=True)))
            detail = f"{signed(card.bonus)} to the next roll"
        scene.emit(spending(self.state, Event("spent", units={unit.id: change}), unit, card.name))
        event = Event("card", f"{unit.name} plays {card.name}", detail, unit.side, unit.id)
        if self.shift:
            emit_moving(scene, event, unit, self.frame, self.shift)
        else:
            scene.emit(event)


class ToTheBoard(Deed):
    def prepare(self) -> None:
        self.here()
        if self.story.fight:
            raise Refusal("busy", f"{self.story.fight.title} is still being fought")
        if self.command.fight is None:
            raise Refusal("no-battle", "Choose a battle")
        self.fight = replace(self.command.fight, conflict=self.story.conflict)

    def happen(self, scene: Scene) -> None:
        title = f"The conflict goes to the board: {self.fight.title}"
        scene.emit(Event("board", title, story=replace(self.story, fight=self.fight)))


class Fought(Deed):
    """Its target is the side that won, or DRAWN. With none, the fight is called off."""

    def prepare(self) -> None:
        if self.story.fight is None:
            raise Refusal("no-battle", "Nothing is being fought on the board")
        self.fight = self.story.fight
        if self.command.target not in (None, DRAWN, *self.state.teams()):
            raise Refusal("no-target", "Choose the side that won")

    def happen(self, scene: Scene) -> None:
        winner, title = self.command.target, self.fight.title
        side = winner if winner != DRAWN else None
        told = f"The {side} win {title}" if side else f"{title} is {'a draw' if winner else 'called off'}"
        detail = listed(
            (self.story.apart(self.fight.conflict), passage(self.command.words) or "settled by hand" * bool(winner)),
            " · ",
        )
        scene.emit(Event("result", told, detail, side, story=replace(self.story, fight=None)))


class End(Deed):
    def prepare(self) -> None:
        self.here()
        if self.story.fight:
            raise Refusal("busy", f"{self.story.fight.title} is still being fought; settle it, or call it off")

    def happen(self, scene: Scene) -> None:
        scene.emit(Event("end", "The end", passage(self.command.words), outcome=Outcome(None, "The story is told")))
