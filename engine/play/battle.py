"""A battle on the board, with its bots, for the window and the lab alike."""

from collections.abc import Mapping
from random import Random

from engine.battle import album
from engine.battle.fog import view_of
from engine.battle.record import HUMAN, Setup
from engine.battle.resolve import Step
from engine.battle.ruleset import Ruleset
from engine.battle.state import State
from engine.battle.throws import DiceRequest
from engine.board.values import replace
from engine.bots.choices import Thinking, settled
from engine.bots.roster import BOTS, thinking
from engine.files.library import Library
from engine.files.lineups import Scenario
from engine.files.places import shipped
from engine.files.scenarios import load_scenario
from engine.play.driver import Driver, fresh_seed, header_for

KIND_DICE = 1


class Battle(Driver[Ruleset]):
    @classmethod
    def new(cls, scenario: Scenario, seed: int, bots: Mapping[str, str], rules: Ruleset | None = None) -> "Battle":
        """The `rules` of an earlier battle of the scenario keep all that they have worked out."""
        # A scenario may have come from another process.
        for jpeg in scenario.pictures:
            album.keep(jpeg)
        players = {side.name: bots.get(side.name, scenario.bots.get(side.name, HUMAN)) for side in scenario.start.sides}
        setup = Setup(seed, players, scenario.start, scenario.rulebook, scenario.lessons)
        return cls(header_for(scenario.rules), setup, rules=rules)

    def again(self) -> "Battle":
        """The same forces and players, with new dice. Whoever left it to the bots to finish is back in their seat."""
        players = self.players if HUMAN in self.players.values() else self.setup.players
        setup = replace(self.setup, seed=fresh_seed(), players=players, errand="")
        return Battle(self.header, setup, None, replace(self.seating, players=players))

    def is_bot(self, side: str) -> bool:
        return self.players.get(side) in BOTS

    def bot_for(self, state: State) -> str | None:
        waits = state.outcome or (state.question and state.question.for_people)
        return self.players[state.turn.side] if self.is_bot(state.turn.side) and not waits else None

    def _by_hand(self, request: DiceRequest) -> bool:
        # To ask for a hidden unit's dice would tell a bot's opponent, or the side whose turn it is, of its doings.
        state = self.state
        unit = state.units.get(request.unit or state.turn.unit or "")
        if unit and unit.hidden and unit.side == request.side:
            out_of_turn = state.team_of(unit) != state.team_of(state.active or unit)
            if out_of_turn or self.is_bot(unit.side):
                return False
        return super()._by_hand(request)

    def ponder(self, bot: str) -> Thinking:
        """For the side to play, from what that side can see."""
        state = self.state
        # Seeded by the step, so that a resumed battle goes on as it would have.
        chance = Random(f"{self.setup.seed}:bot:{len(self.history.steps)}")
        return thinking(bot, self.rules, view_of(state, state.team_to_play), chance)

    def push_bot(self) -> Step:
        return self.push(settled(self.ponder(self.bot_for(self.state) or "")).command)

    def play_out(self) -> None:
        while self.bot_for(self.state):
            self.push_bot()


def first_battle() -> Battle:
    """Without the user's packs and with fixed dice, so that it goes as its lessons say."""
    scenario = load_scenario(shipped("maps", "scenarios", "first-battle.yaml"), Library(use_packs=False))
    return Battle.new(scenario, KIND_DICE, {})


def deployed(scenario: Scenario) -> State:
    """The scenario as bots would set it out, for a picture."""
    battle = Battle.new(scenario, 0, {side.name: "greedy" for side in scenario.start.sides})
    while not battle.state.turn.round:
        battle.push_bot()
    return replace(battle.state, turn=scenario.start.turn)
