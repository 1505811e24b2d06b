"""What a battle in play and a story in play share, for the desks that serve both."""

from typing import TYPE_CHECKING, Any, Protocol

from engine.battle.commands import Command
from engine.battle.state import State
from engine.play.driver import Driver
from engine.ui.gui import Action
from engine.ui.keeper import Keeper
from engine.ui.screen import Host

if TYPE_CHECKING:
    from engine.ui.undoing import Undoing


class Playing(Protocol):
    host: Host
    keeper: Keeper
    undoing: "Undoing"

    @property
    def battle(self) -> Driver[Any]: ...

    @property
    def shown(self) -> State:
        """As those at the laptop may know it."""

    @property
    def refereeing(self) -> bool: ...

    def give(self, command: Command) -> None: ...

    def cut_after(self, change: Action) -> None:
        """Makes a change that is not animated."""

    def close_desk(self) -> None: ...
