"""The tactician's choices in words, for a Hint."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator

from engine.battle.commands import Command
from engine.battle.odds import percent
from engine.battle.preview import Order
from engine.battle.reckoning import Prospect
from engine.battle.state import Question, State, Unit
from engine.battle.wording import listed
from engine.board.geometry import Point
from engine.board.values import replace
from engine.bots.appraisal import Appraisal
from engine.bots.schemes import Scheme

WORTH_MENTIONING = 3


def no_choice() -> Iterator[str]:
    yield "There is nothing else to do now."


def _objective_at(state: State, at: Point) -> str:
    return next((f"the {each.name} objective" for each in state.table.objectives if each.at == at), "")


def deployment(state: State, goal: Point) -> Iterator[str]:
    yield f"It is a short way from {_objective_at(state, goal) or 'the middle'}."
    yield "Of the places tried, it has the best balance of shots and cover against an enemy that advances."


def start(first: bool) -> Iterator[str]:
    if first:
        yield "One of your units has a good attack now, and could lose it by waiting."
    else:
        yield "You have no good attack yet. Let them commit, and keep the last move onto the objectives."


def activation(unit: Unit, urgency: float | None, core: bool) -> Iterator[str]:
    if urgency is None:
        yield f"{unit.name} is the only one left to act this round."
    elif not core:
        yield f"{unit.name} may not last, and sending it first keeps your stronger units for later in the round."
    elif urgency > WORTH_MENTIONING:
        yield f"Of those yet to act, {unit.name} has most that it could do now, and most to lose by waiting."
    else:
        yield f"Nobody has much of an attack yet, so the order matters little, and {unit.name} may as well go."


def answer(question: Question, order: Order) -> Iterator[str]:
    choice = next(each for each in question.choices if each.name == order.label)
    best = choice if choice.spends else max(question.choices, key=lambda each: each.gain)
    if best.gain <= 0:
        yield "No reaction would gain anything."
        return
    yield f"On average, {best.name} is worth about {best.gain:.1f} damage to you, counting the chance of a kill."
    if choice.spends:
        yield f"That is more than it would gain by keeping the {best.cost} for its next turn."
    else:
        yield f"But its next turn needs the {best.cost} for attacks that are worth more, so it takes the risk."


def _named(view: Appraisal, shot: Prospect) -> str:
    command = shot.command
    return f"{command.item or command.name.capitalize()} at {view.state.units[command.target or ''].name}"


def _figures(view: Appraisal, shot: Prospect) -> str:
    left = f" of the {view.state.units[shot.command.target or ''].life:g} it has left" * (shot.destroys >= 0.05)
    return listed(
        (
            f"{percent(shot.hit)} to hit",
            shot.harm >= 0.1 and f"about {shot.harm:.1f} damage{left}",
            shot.promise >= 0.5 and f"other effects worth about {shot.promise:.1f} damage",
            shot.destroys >= 0.05 and f"{percent(shot.destroys)} to finish it",
        )
    )


def volley(view: Appraisal, command: Command, shots: tuple[Prospect, ...]) -> Iterator[str]:
    """The attack that is ordered now has its exact odds in the preview. The others are estimates."""
    if shots and command in (order.command for order in view.orders("prepare")) and (aiming := view.after(command)):
        shots = view.fire(aiming, aiming.meters).shots[:1]
        yield "One aimed attack is worth more than what else it could do with the time."
    counts = Counter(_named(view, shot) for shot in shots)
    for name, shot in {_named(view, shot): shot for shot in shots}.items():
        times = f", {counts[name]} times" * (counts[name] > 1)
        if replace(command, vector=None) == shot.command:
            yield f"Now: {name}{times}. The preview has its odds."
        else:
            yield f"Later: {name}{times}, at an estimated {_figures(view, shot)}{' each time' * bool(times)}."
        if shot.ends and not shot.knocks:
            yield "The target has something solid behind it, and will be hurt by that too."
    for target in dict.fromkeys(shot.command.target for shot in shots):
        victim = view.state.units[target or ""]
        if victim.life_share < 1 and view.enemies[1:] and victim.life <= min(enemy.life for enemy in view.near):
            yield f"{victim.name} is the nearest to being out, and finishing one enemy beats wounding two."


def deed(view: Appraisal, order: Order, command: Command) -> Iterator[str]:
    if view.breach(command):
        yield "That locked door is on the way to where it is going."
    elif plan := view.plan(command):
        yield f"{order.label} is worth about {view.gain(plan) + plan.promise():.1f} damage, dealt or saved."
    yield "That is more than it takes away from the unit's attacks."


def finish(view: Appraisal, command: Command) -> Iterator[str]:
    if command.point:
        yield "Facing the nearest enemies keeps them from its rear."
    elif command in (order.command for order in view.orders("prepare")):
        yield "It has no better use for what is left, and the Aim keeps until it moves."
    else:
        yield "No attack or move that is left would gain anything."


def scheme(view: Appraisal, command: Command, planned: Scheme) -> Iterator[str]:
    trip, shots = planned.trip, planned.volley.shots
    if not trip.commands and not shots:
        yield from finish(view, command)
    else:
        steps = [(each.item or each.name).lower() for each in trip.commands]
        if shots:
            # A runner moves first, even where it could have fired first.
            steps.insert(max(trip.stops.index(planned.firing), command in trip.commands), "attack")
        if len(steps := list(dict.fromkeys(steps))) > 1:
            yield f"The plan: {listed(steps, ', then ')}."
        yield from volley(view, command, (*shots, trip.charge) if trip.charge else shots)
    if command in (order.command for order in view.orders("brake")):
        yield "Its drift would carry it somewhere worse."
    place = list(_place(view, replace(trip.end, facing=view.facing(trip.end.at)), planned))
    yield from place or ["Of the places tried, that one has the best balance of attacks, points and danger."]


def _place(view: Appraisal, there: Unit, planned: Scheme) -> Iterator[str]:
    unit, state, (stake, objective) = view.unit, view.state, view.stake(there)
    if view.settled:
        yield (
            "You cannot be caught on points, so it keeps safe." if view.settled > 0 else "Only a wipe-out can win now."
        )
    elif objective and stake:
        yield f"It ends on the {objective.name} objective, where its presence decides who scores."
    elif (nearer := math.dist(unit.at, view.heading.goal.at) - math.dist(there.at, view.heading.goal.at)) > 0.5:
        goal = _objective_at(state, view.heading.goal.at) or "where the mission wants it"
        yield f"It ends {state.table.told(nearer)} nearer to {goal}."
    supposed = state.supposing(there)
    views: dict[str, list[str]] = defaultdict(list)
    for enemy, _ in view.threats[:3]:
        views[view.rules.view(supposed, enemy, there)].append(enemy.name)
    moves = there.at != unit.at
    if told := "; ".join(f"from {listed(names, ' and ')}, {seen}" for seen, names in views.items()):
        yield f"{'At the end of its plan' if moves else 'Where it stands'}, as the enemy sees it: {told}."
    if moves and (now := view.danger(unit)) > 1 and 0 < planned.danger < 0.85 * now:
        flown = ", partly because a flight makes it harder to hit" * (there.meters.get("flew", 0) >= 3)
        yield f"The enemy then has about {1 - planned.danger / now:.0%} less to gain by attacking it{flown}."
    if planned.danger and view.reckoner.guard(unit, planned.volley.left):
        yield "It will still be able to pay for a reaction."
