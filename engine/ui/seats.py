"""Who plays each side, and whose dice are real."""

from collections.abc import Callable
from functools import partial

from engine.battle.record import HUMAN, Seating
from engine.battle.state import State
from engine.board.values import replace
from engine.draw import theme
from engine.ui.column import Column, Pill

PLAYERS = {HUMAN: "Person", "tactician": "Tactician bot", "greedy": "Greedy bot", "random": "Random bot"}


def fill_dice(column: Column, state: State, side: str, seating: Seating, change: Callable[[Seating], object]) -> None:
    colour, others = theme.side_colour(state, side), tuple(each for each in seating.typed if each != side)
    column.heading(side, colour)
    column.pills(
        Pill(
            label,
            partial(change, replace(seating, typed=typed)),
            real == (side in seating.typed),
            f"{side} {label}",
            colour,
        )
        for label, real, typed in (("Program rolls", False, others), ("Real dice", True, (*others, side)))
    )


def fill_seats(column: Column, state: State, seating: Seating, change: Callable[[Seating], object]) -> None:
    for side in (each.name for each in state.sides):
        colour, now = theme.side_colour(state, side), seating.players.get(side, HUMAN)
        fill_dice(column, state, side, seating, change)
        players = [
            Pill(
                label,
                partial(change, replace(seating, players={**seating.players, side: player})),
                player == now,
                f"{side} {player}",
                colour,
            )
            for player, label in PLAYERS.items()
        ]
        column.pills(players[:2])
        column.pills(players[2:])
