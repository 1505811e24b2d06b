"""A way to every screen and desk, in a folder whose names are long and accented.

`python -m tests.ui.tour [--folder FOLDER] [--size WIDTHxHEIGHT]` saves a picture of each.
"""

import argparse
import os
import re
import tempfile
from pathlib import Path
from random import Random
from unittest import mock

import pygame

from engine.battle.record import read_record
from engine.files.places import saved, shipped
from engine.ui.app import App
from tests.making.support import drop, encoded, quartered
from tests.player import Player
from tests.story.soak import told_at_random
from tests.story.support import starter, taking
from tests.table.support import acting, play_on, started

JERN = "Æðelflæd von Überschall-Křižovatka, Sturmträgerin Nº"
PILOT = "Nguyễn Thị Ánh-Nguyệt de São João do Açúcar"
SCENARIO = "L’Été où Ålesund brûla, ou la très longue journée d’Éloïse"
SIDES = "Ordre des Épées Brisées", "Железная Гвардия Севера"


def furnish():
    def copy(source, to, **changes):
        text = shipped(*source.split("/")).read_text("utf-8")
        for key, value in changes.items():
            text = re.sub(rf"(?m)^{key}: .*", f"{key}: '{value}'", text)
        saved(to).parent.mkdir(parents=True, exist_ok=True)
        saved(to).write_text(text, "utf-8")

    copy("units/jern/ines.yaml", "units/long-pilot.yaml", name=PILOT)
    copy("units/jern/warden.yaml", "units/long.yaml", name=JERN, pilot=PILOT)
    copy("maps/crossroads.yaml", "maps/long-map.yaml", name="Großer Übungsplatz an der Straßenkreuzung von Łódź")
    saved("maps", "long-day.yaml").write_text(
        f"name: '{SCENARIO}'\nkind: scenario\nmap: long-map\nsides:\n"
        f"  - {{name: {SIDES[0]}, zone: South, units: [long, long, Lancer]}}\n"
        f"  - {{name: {SIDES[1]}, zone: North, units: [long, Reaver, Harrier]}}\n",
        "utf-8",
    )
    saved("photo.png").write_bytes(encoded(quartered((400, 300))))


def no_lab():
    """A test of a build starts no processes, and so never has any news."""
    return mock.patch("engine.play.trial.Lab", lambda *_, **__: mock.Mock(finished=list))


def clicking(*names):
    return lambda player: player.clicks(*names)


def battle(*names, name="long-day", rounds=1, **options):
    def go(player):
        fight = started(name, **options)
        player.app.begin(play_on(fight, Random(1), lambda state: state.active and state.turn.round >= rounds))
        player.app.step(0)
        if player.sees("Look"):
            player.click("Look")
        player.clicks(*names)

    return go


def finished(*names):
    def go(player):
        player.app.begin(play_on(started("long-day"), Random(1)))
        player.app.step(0)
        player.clicks("See the result", *names)

    return go


def story(*names, steps=0):
    def go(player):
        tale = told_at_random(1, steps, real_dice=False) if steps else starter()
        if not steps:
            tale.push(taking(None, "past"))
        player.app.begin(tale)
        player.app.step(0)
        player.clicks(*names)

    return go


def beginning(make):
    def go(player):
        player.app.begin(make())
        player.app.step(0)

    return go


def then(first, second):
    def go(player):
        first(player)
        second(player)
        player.app.step(0)

    return go


def photo(player):
    drop(player, saved("photo.png"))


def watching(player):
    player.app.watch(read_record(player.screen.battle.journal.path))
    player.app.step(0)
    player.click("timeline")


def asked_for_dice():
    return play_on(started("long-day", typed=True), Random(1), lambda state: state.question and state.active)


def veiled():
    return acting("long-day", hidden=True)


STOPS = {
    "title": then(battle(), clicking("Menu")),
    "settings": clicking("Settings"),
    "trouble": then(battle(), lambda player: player.app.guarded(lambda: 1 / 0)),
    "set-up": clicking("New battle", "scenario long-day"),
    "set-up for JAGS": clicking("New battle", "JAGS"),
    "missions": clicking("New battle", "Mission"),
    "a side's force": clicking("New battle", "scenario long-day", f"{SIDES[0]} force"),
    "naming": clicking("New battle", "scenario long-day", "Save scenario"),
    "guided battle": clicking("Learn to play"),
    "deploying": beginning(lambda: started("long-day")),
    "battle": battle(rounds=2),
    "JAGS battle": battle(name="rooftops", rounds=2),
    "four sides": battle(name="four-corners", rounds=2),
    "indoors": battle(name="break-in", hidden=True),
    "veil": beginning(veiled),
    "real dice": beginning(asked_for_dice),
    "hint": then(battle("Hint"), Player.wait),
    "ruler": battle("Ruler", (10, 30), (30, 20)),
    "tape": battle("Tape"),
    "referee": battle("Referee"),
    "referee adding": battle("Referee", "tab Add"),
    "seating": battle("Dice"),
    "players' window": battle("Players' window"),
    "saving": battle("Saved"),
    "reactions": battle("Reactions"),
    "help": battle("Help"),
    "result": finished(),
    "report": finished("Report"),
    "replay": finished("Watch the replay", "timeline"),
    "sharing": finished("Watch the replay", "timeline", "Share"),
    "branching": finished("Watch the replay", "timeline", "Play on from here"),
    "saved battles": then(story("Menu"), finished("Title screen", "Saved battles")),
    "hangar": clicking("Hangar"),
    "sheet": clicking("Hangar", "Full sheet"),
    "printing": clicking("Hangar", "Print"),
    "trial": clicking("Hangar", "Test"),
    "force": clicking("Hangar", "force Vanguard"),
    "builder": clicking("Hangar", "Change it"),
    "JAGS builder": clicking("Hangar", "JAGS", "Change a copy"),
    "Persona builder": clicking("Hangar", "Jackals & Hounds", "Change a copy"),
    "choosing a Pilot": clicking("Hangar", "Build", "Another Pilot", "Choose one"),
    "cropping": then(clicking("Hangar", "JAGS", "Build"), photo),
    "files": clicking("Hangar", "Open a file…"),
    "maps": clicking("Maps"),
    "editor": lambda player: player.app.edit(saved("maps", "long-map.yaml")),
    "corners": then(clicking("Maps"), photo),
    "stories": clicking("Story"),
    "scene": story("New scene"),
    "story": story(steps=60),
    "contest": story("Contest"),
    "to the board": story("To the board"),
    "story's referee": story("Referee"),
    "story's replay": then(story(steps=60), watching),
}


def visit(player, stop):
    for trial in player.app.trials:
        trial.stop()
    player.app.trials.clear()
    if player.app.players:
        player.app.switch_players_window()
    player.app.screens.clear()
    player.app.title()
    player.app.step(0)
    STOPS[stop](player)
    player.app.step(0)


def main(folder, size):
    with tempfile.TemporaryDirectory() as home:
        os.environ["JERN_TABLE_HOME"] = str(Path(home, "home"))
        furnish()
        app = App(tuple(map(int, size.split("x"))))
        app.title()
        player = Player(app)
        Path(folder).mkdir(parents=True, exist_ok=True)
        for number, stop in enumerate(STOPS):
            visit(player, stop)
            pygame.image.save(app.window.get_surface(), Path(folder, f"{number:02} {stop}.png"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", default="tour")
    parser.add_argument("--size", default="1280x720")
    main(**vars(parser.parse_args()))
