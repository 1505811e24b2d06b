"""The sides of a battle being set up: who plays each, its team and its force."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from engine.battle.record import HUMAN
from engine.draw import theme
from engine.files.forces import card_of, load_force
from engine.files.lineups import MOST_SIDES, Lineup
from engine.files.places import is_shipped
from engine.ui.gui import Gui
from engine.ui.hangar.force_screen import ForceScreen, force_told
from engine.ui.hangar.roster import paint_pair
from engine.ui.scroll import Scroll
from engine.ui.seats import PLAYERS

if TYPE_CHECKING:
    from engine.ui.setup_screen import SetupScreen

HEAD, ROW = 74, 42


class SidesPanel:
    def __init__(self, screen: "SetupScreen") -> None:
        self.screen, self.scroll = screen, Scroll()

    def change(self, lineup: Lineup, index: int, **changes: object) -> None:
        self.screen.become(lineup.with_seat(index, **changes))

    def add_side(self, lineup: Lineup) -> None:
        library, taken = self.screen.library, [seat.force.name for seat in lineup.seats]
        spare = [
            path
            for path in library.of_game(lineup.game, "force")
            if is_shipped(path) and library.name_of(path) not in taken
        ]
        forces = (load_force(path, library) for path in spare)
        first = lineup.seats[0].force
        like = min(forces, key=lambda force: abs(force.points - first.points), default=first)
        self.screen.become(lineup.with_another_side(like))

    def edit_force(self, lineup: Lineup, index: int, colour: theme.Colour) -> None:
        seat, screen = lineup.seats[index], self.screen
        screen.host.push(
            ForceScreen(
                screen.host,
                screen.library,
                lineup.game,
                f"{seat.name}'s force",
                colour,
                seat.force,
                lambda force: self.change(screen.lineup or lineup, index, force=force),
            )
        )

    def paint(self, gui: Gui, area: FRect, lineup: Lineup) -> None:
        if len(lineup.seats) < MOST_SIDES:
            area = FRect(area.topleft, (area.w, area.h - 40))
            gui.button(
                "+ Add a side",
                FRect(area.x, area.bottom + 8, area.w, 32),
                partial(self.add_side, lineup),
                name="Add a side",
            )
        # With many sides, each force is one line, so that they can all be seen at once.
        listed = sum(HEAD + 10 + ROW * len(seat.force.pairs) for seat in lineup.seats) <= area.h
        heights = [HEAD + 10 + (ROW * len(seat.force.pairs) if listed else 40) for seat in lineup.seats]
        self.scroll.watch(gui, "sides", area, sum(heights))
        with gui.clipped(area):
            for index in range(len(heights)):
                top = area.y + sum(heights[:index]) - self.scroll.offset
                self._paint_side(gui, FRect(area.x, top, area.w, heights[index]), lineup, index, listed)

    def _paint_side(self, gui: Gui, area: FRect, lineup: Lineup, index: int, listed: bool) -> None:
        seat, sides, right = lineup.seats[index], tuple(lineup.sides()), area.right
        colour = theme.side_colours(sides)[seat.name]
        if len(sides) > 2:
            gui.button(
                "×",
                FRect(right - 28, area.y, 28, 28),
                lambda: self.screen.become(lineup.without_side(index)),
                name=f"{seat.name} remove",
            )
            team = lineup.team_told(index)
            turn = partial(self.change, lineup, index, team=lineup.next_team(index))
            gui.pill(f"{seat.name} team", team, FRect(right - 114, area.y, 82, 28), turn, bool(seat.team), colour)
            right -= 118
        edit = partial(self.edit_force, lineup, index, colour)
        gui.button(
            f"{force_told(seat.force, lineup.game)}  ›",
            FRect(right - 156, area.y, 156, 28),
            edit,
            name=f"{seat.name} force",
            size=13,
        )
        gui.text(seat.name, (area.x, area.y + 14), 18, colour, "Bold", width=right - 162 - area.x)
        players = {"" if player == HUMAN else player: label for player, label in PLAYERS.items()}
        players |= {seat.bot: f"{seat.bot.title()} bot"} if seat.bot else {}
        step = (area.w + 6) / len(players)
        for number, (bot, label) in enumerate(players.items()):
            rect = FRect(area.x + number * step, area.y + 36, step - 6, 30)
            gui.pill(
                f"{seat.name} {bot or 'person'}",
                label.removesuffix(" bot") if len(players) > len(PLAYERS) else label,
                rect,
                partial(self.change, lineup, index, bot=bot),
                seat.bot == bot,
                colour,
            )
        cards = [card_of(pair, self.screen.library) for pair in seat.force.pairs]
        if listed:
            for number, card in enumerate(cards):
                paint_pair(gui, FRect(area.x, area.y + HEAD + ROW * number, area.w, ROW), card, colour, index)
        else:
            with gui.clipped(FRect(area.x, area.y + HEAD, area.w, 36)):
                names = ", ".join(card.name + " (damaged)" * bool(card.wounds) for card in cards)
                gui.paragraph(names, (area.x, area.y + HEAD), area.w, 12.5, theme.SOFT)
