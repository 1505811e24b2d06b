"""Contests: of one roll, or extended over several."""

from collections.abc import Iterable

from engine.battle.commands import Refusal
from engine.battle.events import Event
from engine.battle.modifiers import score_of
from engine.battle.ruleset import Steps
from engine.battle.scene import Scene
from engine.battle.state import State
from engine.battle.story import FRAMES, Contest, Frame, Party, Prince
from engine.battle.telling import Outlook, called, story_of
from engine.battle.wording import listed
from engine.board.values import replace
from engine.rules.hounds.deed import Deed, worded
from engine.rules.hounds.odds import Odds, to_the_end
from engine.rules.hounds.parties import chances_of, check_apart, contender, gift_warnings, roll_off
from engine.rules.hounds.power import is_present


def score_told(state: State, contest: Contest) -> str:
    wins = listed(f"{called(state, party.unit)} {party.wins}" for party in contest.parties)
    return f"{wins}; first to {contest.needs}"


def _stakes(scene: Scene, contest: Contest) -> str:
    return story_of(scene.state).apart(contest.stakes)


def _keeping(scene: Scene, event: Event, frame: Frame, contest: Contest | None) -> None:
    story = story_of(scene.state)
    contests = {name: each for name, each in {**story.contests, frame: contest}.items() if each}
    scene.emit(replace(event, story=replace(story, contests=contests) if contests != story.contests else None))


def _won(state: State, kind: str, who: str | None, what: str, detail: str) -> Event:
    if who is None:
        return Event(kind, f"Nobody wins {what}", detail)
    side = state.units[who].side if who else None
    return Event(kind, f"{called(state, who)} win{'s' * bool(who)} {what}", detail, side, who or None)


def _go_on(scene: Scene, frame: Frame, contest: Contest, left: Iterable[Party], event: Event) -> None:
    """With those who are left in it. One alone has won."""
    if len(parties := tuple(left)) > 1:
        _keeping(scene, event, frame, replace(contest, parties=parties))
        return
    scene.emit(event)
    winner = parties[0].unit if parties else None
    _keeping(scene, _won(scene.state, "result", winner, "the contest", _stakes(scene, contest)), frame, None)


def settle_contests(scene: Scene) -> None:
    """Whoever is in limbo drops out. A Prince's gift lasts, but its skill does not."""
    state = scene.state
    for frame, contest in story_of(state).contests.items():
        left, gone = [], list[str]()
        for party in contest.parties:
            absent = [each for each in party.princes if each.uses and not is_present(state, each.unit, frame)]
            if is_present(state, party.unit, frame):
                left.append(replace(party, princes=tuple(each for each in party.princes if each not in absent)))
                gone += (each.unit for each in absent)
            else:
                gone.append(party.unit)
        if gone:
            names = listed((called(state, name) for name in gone), " and ")
            event = Event("drop", f"{names} drop{'s' * (not gone[1:])} out of the contest", _stakes(scene, contest))
            _go_on(scene, frame, contest, left, event)


class Contend(Deed):
    """Starts a contest, and makes its first roll."""

    def prepare(self) -> None:
        self.frame = self.here()
        self.contest = contest = self.declared()
        check_apart(self.state, contest.parties)
        self.contenders = [contender(self, party, self.frame, self.paid(party)) for party in contest.parties]

    def declared(self) -> Contest:
        contest = self.command.contest
        if contest is None or len(contest.parties) < 2:
            raise Refusal("no-contest", "A contest needs two sides or more")
        if contest.needs > 1 and self.story.contest:
            raise Refusal("busy", "An extended contest is going on here already; finish it, or have a side yield")
        if first := contest.parties[0].unit:
            self.starter(first, self.frame, "a conflict")
        parties = tuple(replace(party, wins=0) for party in contest.parties)
        return Contest(parties, worded(contest.stakes) or self.story.conflict, contest.needs)

    def paid(self, party: Party) -> tuple[Prince, ...]:
        return ()

    def outlook(self) -> Outlook:
        contest = self.contest
        notes = [f"The first to win {contest.needs} rolls takes it."] * (contest.needs > 1)
        chances = chances_of(self.state, self.contenders, self._whole())
        return Outlook(tuple(notes), chances, tuple(gift_warnings(self.contenders)))

    def _whole(self) -> Odds | None:
        if self.contest.needs == 1 or len(self.contenders) > 2:
            return None
        first, second = (each.roller(self.state) for each in self.contenders)
        wanted = [self.contest.needs - party.wins for party in self.contest.parties]
        later = [score_of(each for each in one.fixed if not each.once) for one in self.contenders]
        return to_the_end((first, second), (wanted[0], wanted[1]), (later[0], later[1]))

    def announce(self, scene: Scene) -> None:
        contest, state = self.contest, self.state

        def told(party: Party) -> str:
            princes = listed((called(state, prince.unit) for prince in party.princes), " and ")
            return called(state, party.unit) + f" (with {princes})" * bool(princes)

        detail = listed((_stakes(scene, contest), contest.needs > 1 and f"first to {contest.needs} rolls"), " · ")
        scene.emit(Event("contest", listed(map(told, contest.parties), " against "), detail))

    def resolve(self, scene: Scene) -> Steps:
        self.announce(scene)
        contest, winner = self.contest, (yield from roll_off(self, scene, self.contenders))
        who = winner.unit if winner else None
        parties = tuple(replace(party, wins=party.wins + (party.unit == who)) for party in contest.parties)
        contest = replace(contest, parties=parties)
        if contest.needs == 1:
            scene.emit(_won(scene.state, "result", who, "the contest", _stakes(scene, contest)))
        elif any(party.wins == contest.needs for party in parties):
            detail = listed((_stakes(scene, contest), score_told(scene.state, contest)), " · ")
            _keeping(scene, _won(scene.state, "result", who, "the contest", detail), self.frame, None)
        else:
            _keeping(
                scene, _won(scene.state, "roll", who, "the roll", score_told(scene.state, contest)), self.frame, contest
            )


def _going_on(deed: Deed) -> Contest:
    if contest := deed.story.contest:
        return contest
    for frame in deed.story.contests:
        raise Refusal("waits", f"That contest waits until a scene returns to the {FRAMES[frame].name}")
    raise Refusal("no-contest", "No extended contest is going on")


class RollOn(Contend):
    """The next roll of an extended contest. The sides stay, but their skills and Princes may change."""

    def declared(self) -> Contest:
        before = _going_on(self)
        now = (self.command.contest or before).parties
        if [party.unit for party in now] != [party.unit for party in before.parties]:
            raise Refusal("sides", "The same Personas roll until the contest ends")
        parties = []
        for party in now:
            kept = tuple(prince for prince in self.paid(party) if prince not in party.princes)
            parties.append(replace(party, princes=party.princes + kept, wins=self._before(party).wins))
        return replace(before, parties=tuple(parties))

    def _before(self, party: Party) -> Party:
        return next(each for each in _going_on(self).parties if each.unit == party.unit)

    def paid(self, party: Party) -> tuple[Prince, ...]:
        return tuple(prince for prince in self._before(party).princes if not prince.uses)

    def announce(self, scene: Scene) -> None:
        scene.emit(Event("next", "The next roll", _stakes(scene, self.contest)))


class Yield(Deed):
    def prepare(self) -> None:
        self.contest, who = _going_on(self), self.command.target or ""
        self.left = [party for party in self.contest.parties if party.unit != who]
        if len(self.left) == len(self.contest.parties):
            raise Refusal("no-target", "Only one who rolls in the contest can yield it")

    def happen(self, scene: Scene) -> None:
        who = self.command.target or ""
        event = Event("drop", f"{called(self.state, who)} yield{'s' * bool(who)}", actor=who or None)
        _go_on(scene, self.here(), self.contest, self.left, event)
