"""A story, in the window and on the command line."""

import shutil

import pygame

from engine.battle.commands import Command
from engine.files.places import saved
from engine.play.driver import resumed
from engine.rules.hounds.odds import Roller, one_roll, to_the_end
from tests.bench.timing import FIRST_FRAME, JERN
from tests.bench.window import opened, time_seeks


def told(folder, chance, commands):
    # Not at the top, where pytest would count towards the story's memory.
    from tests.story.soak import told_at_random
    from tests.story.support import taking

    tale = told_at_random(chance.getrandbits(30), commands, real_dice=False)
    for name in ("Nefret", "Paneb"):
        if tale.state.units[name].status == "removed":
            tale.push(Command("rule join", name))
    tale.push(taking(None, "past"))
    (folder / "story.battle").write_bytes(tale.record())
    return folder / "story.battle"


def time_odds(run):
    for _ in run.repeats(20):
        pair = tuple(Roller(run.chance.randint(3, 6), run.chance.randint(1, 12)) for _ in "ab")
        with run.once("The odds of one roll"):
            one_roll.__wrapped__(pair)
        with run.once("Of a contest to five wins"):
            to_the_end.__wrapped__(pair, (5, 5), (pair[0].adds, pair[1].adds))
    for _ in run.repeats(3):
        with run.once("Of one roll between six level sides"):
            one_roll.__wrapped__(tuple(Roller(3, run.chance.randint(4, 12)) for _ in range(6)))


def tell_on(run, player):
    for letter in "And then it all went wrong":
        with run.timed("Typing a letter", run.frame_target):
            player.type(letter)
    with run.timed("Adding a passage, on disk"):
        player.key(pygame.K_RETURN)
    for name in ("Nefret", "Paneb"):
        player.screen.give(Command("rule meter", name, "past", number=6))
    player.click("Contest")
    for name in ("who 0", "pick Nefret", "who 1", "pick Paneb", run.chance.choice(("special 0 +", "special 1 +"))):
        player.point(name)
        player.press()
        with run.timed("A click in a contest's form, with its odds", run.preview_target):
            player.release()
    with run.timed("Rolling a contest"):
        player.key(pygame.K_RETURN)
    player.wait()
    for name in player.state.units:
        if player.sees(f"persona {name}"):
            with run.timed("Pointing at a Persona", run.frame_target):
                player.point(f"persona {name}")


def stories(run):
    saved().mkdir(parents=True, exist_ok=True)
    path = saved("story.battle")
    shutil.copy(run.made(told, run.sized(200, 10)), path)
    run.time_process("First frame of `play`, resuming it", "-c", FIRST_FRAME, "play", path)
    run.time_process("`verify`", *JERN, "verify", path)
    run.time_process("`chronicle`", *JERN, "chronicle", path, "--out", path.with_suffix(".html"))
    with opened(run, resumed(path)) as player:
        for _ in run.repeats(20):
            tell_on(run, player)
        player.click("timeline")
        time_seeks(run, player, "A seek in the replay", 100)
        run.note_peak_memory()
    if not run.large:
        time_odds(run)
