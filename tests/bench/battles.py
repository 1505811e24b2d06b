"""A battle in the window: its frames, its previews, and its memory over three hours."""

import time
from itertools import chain, cycle

import pygame

from engine.board import paths, reach, sight
from engine.bots import greedy
from engine.rules.jags import harm
from engine.ui.options import Options
from engine.ui.orders_panel import spot_name
from tests.bench.inputs import endless, hot_seat, keep_going, scenario_of
from tests.bench.timing import FOUR_K, FULL_HD, Figure, megabytes
from tests.bench.window import anywhere, opened

FRAMES = ANIMATING, POINTING, ZOOMING, SURVEYING = (
    "A frame while animating",
    "A frame while pointing",
    "A frame while zooming or panning",
    "A frame while Sight or Threat comes on",
)
AREA, ATTACK, WALK, BOOST, DRIFT, OTHER = PREVIEWS = (
    "The orders and the reachable area",
    "An attack's preview",
    "A walk's or a run's",
    "A Boost's",
    "A Drift Shot's",
    "Any other preview",
)
WAIT = "Until the tint is up"
ARROWS = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN)
SECONDS_A_COMMAND = 12
CLOSELY = (True, False, False, False, False)
"""Which looks round the table also show sight and threat, and zoom."""


def kind_of(order):
    named = {"Boost": BOOST, "Drift Shot": DRIFT}.get(order.label)
    return named or (ATTACK if order.role == "attack" else WALK if order.role == "walk" else OTHER)


def time_previews(run, battle):
    state, chance, target = battle.state, run.chance, run.preview_target
    reach.reachable.cache_clear()
    paths.walker.cache_clear()
    with run.timed(AREA, target):
        options = Options(battle.rules, state)
        if options.default:
            battle.rules.area(state, options.default)
    for order in options.orders:
        for prospect in options.targets(order) if order.aim == "unit" else ():
            sight._past_terrain.cache_clear()
            harm.outlook.cache_clear()
            with run.timed(kind_of(order), target):
                battle.rules.plan(state, prospect.command).preview()
        order = order.at(chance.choice(order.targets)) if order.aim == "unit, then point" and order.targets else order
        for _ in range(4 if order.aim == "point" and not order.refusal else 0):
            pointer = anywhere(chance, state.table)
            with run.timed(kind_of(order), target):
                assert options.at(order, pointer).preview


def look_round(run, player, target, closely):
    """As a person does between commands. A frame is a whole turn of the loop: input, preview, drawing and the flip."""
    state, chance = player.state, run.chance
    orders = filter(player.sees, map(spot_name, player.screen.options.orders))
    places = [unit.at for unit in state.standing()[:6]] + [anywhere(chance, state.table) for _ in range(6)]
    for place in chain(orders, places):
        with run.timed(POINTING, target):
            player.point(place)
    if closely:
        player.wait()
        for key in (pygame.K_v, pygame.K_x):
            frames = player.app.frames
            with run.timed(SURVEYING, max(target, run.preview_target)):
                player.send(pygame.KEYDOWN, key=key, mod=0)
            pygame.event.post(pygame.Event(pygame.KEYUP, key=key, mod=0))
            while player.screen.moving:
                with run.timed(SURVEYING):
                    player.app.step(1 / 60)
            run.note(WAIT, player.app.frames - frames, "frames", spread=True)
        player.key(pygame.K_v)
        player.key(pygame.K_x)
        player.wait()
        player.point(state.table.centre)
        for _ in range(10):
            with run.timed(ZOOMING, target):
                player.wheel(chance.uniform(0.3, 1.2))
        for _ in range(10):
            with run.timed(ZOOMING, target):
                player.key(chance.choice(ARROWS), pygame.KMOD_CTRL)
        player.key(pygame.K_f)


def time_idling(run, app):
    frames, used, started = app.frames, time.process_time(), time.perf_counter()
    pygame.time.set_timer(pygame.QUIT, 20 if run.tiny else 2000, 1)
    app.run()
    share = (time.process_time() - used) / (time.perf_counter() - started)
    run.note("Idle", share * 100, "% of a core", 1, aside=f"{app.frames - frames} frames")


def battles(run, name, size=FULL_HD):
    """`greedy` plays both sides. At 4K only the frames are timed, and fewer."""
    battle, full = hot_seat(scenario_of(run, name), run.seed), size == FULL_HD
    target, every = run.frame_target if full else 16, (13 if run.large else 1) * (2 if full else 7)
    closely = cycle(CLOSELY)
    with opened(run, battle, size) as player:
        app, screen = player.app, player.screen
        while not battle.state.outcome and len(battle.history.steps) < (12 if run.tiny else 1200):
            if sampled := len(battle.history.steps) % every == 0:
                screen.stage.show(battle.state)
                if full:
                    time_previews(run, battle)
                app.stale = True
                app.step(0)
                look_round(run, player, target, battle.state.active and next(closely))
            with run.timed("A decision by `greedy`"):
                command = greedy.decide(battle.rules, battle.state, run.chance)
            with run.timed("A command, resolved and on disk"):
                screen.give(command)
            while sampled and screen.stage.queue:
                with run.timed(ANIMATING, target):
                    app.step(1 / 60)
            screen.stage.skip()
        player.wait()
        timed = run.figures
        every_frame = [each for row in FRAMES if row in timed for each in timed[row].values]
        rows = (*FRAMES, WAIT, *PREVIEWS, *timed) if full else FRAMES
        run.figures = {"All frames": Figure(every_frame, target=target, spread=True)}
        run.figures |= {row: timed[row] for row in rows if row in timed}
        run.note_peak_memory(limited=full)
        if full:
            time_idling(run, app)


def at_4k(run, name):
    battles(run, name, FOUR_K)


def three_hours(run, name):
    """Only the waiting is left out, and animations run at 2 frames a second. Growth counts from the first hour."""
    battle, used, closely = endless(scenario_of(run, name), run.seed), [], cycle(CLOSELY)
    with opened(run, battle) as player:
        screen = player.screen
        for _ in range(6):
            for count in run.repeats(1800 // SECONDS_A_COMMAND):
                if count % (10 if run.large else 3) == 0:
                    look_round(run, player, run.frame_target, next(closely))
                screen.give(greedy.decide(battle.rules, battle.state, run.chance))
                keep_going(battle, screen.give)
                player.wait()
            run.figures.clear()
            used.append(megabytes("VmRSS"))
    for number, each in enumerate(used, 1):
        run.note(f"After {number / 2:g} h", each, "MB", None if run.large else 200)
    run.note("The third hour's end over the first's", used[-1] / used[1], "×", 1.05)
