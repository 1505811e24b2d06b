"""JAGS through the window's own input events."""

from random import Random

import pygame

from engine.battle.record import read_record
from engine.bots import greedy
from engine.play.verify import first_difference
from engine.ui.result_screen import ResultScreen
from tests.jags.support import apart, duel, gunman
from tests.support import block


def clicks(player, *names):
    for name in names:
        player.click(name)


def test_a_firefight_from_the_title_to_its_replay_and_the_next_battle(open_window):
    player = open_window()
    clicks(player, "New battle", "JAGS", "Switch", "Start")
    battle = player.screen.battle
    assert (battle.state.title, battle.state.table.darkness) == ("Rooftops", 2)
    player.fight(greedy.decide, Random(1))
    assert isinstance(player.screen, ResultScreen) and first_difference(read_record(battle.journal.path)) is None
    player.click("Watch the replay")
    player.wait()
    assert player.screen.stage.state == battle.state
    clicks(player, "Back", "Next battle", "scenario night-raid")
    assert player.screen.lineup.game == "jags" and player.screen.lineup.table.darkness == 4


def test_a_character_is_built_refused_mended_saved_and_fights(open_window, home):
    player = open_window()
    clicks(player, "New battle", "JAGS", "Blue force", "Build", "REA +", "REA +", "Hair +")
    player.send(pygame.TEXTINPUT, text="Zoë: no/1x")
    player.key(pygame.K_BACKSPACE)
    clicks(player, "take Super Strength", "take Slashing Claws")
    assert "one L1 at most" in player.screen.flaws[0]
    player.key(pygame.K_F1)
    assert "Stacking" in [rule.topic for rule in player.screen.rules]
    clicks(player, "Back", "Slashing Claws Starts at", "Slashing Claws AP +", "Undo", "Back")
    assert "not saved" in player.screen.title and not (home / "units").exists()
    player.click("Save")
    player.point("add zoë-no-1")
    player.click("Full sheet")
    assert player.screen.heading == "Zoë: no/1: JAGS character, 18 of 24 AP"
    clicks(player, "Back", "Done", "Start")
    zoe = player.state.units["Zoë: no/1"]
    assert dict(zoe.profile.gear)["Slashing Claws"].startswith("21 PEN") and zoe.meters["rea"] == 12
    assert [path.name for path in (home / "units").iterdir()] == ["zoë-no-1.yaml"]


def test_a_copy_never_takes_the_name_of_the_original(open_window):
    player = open_window()
    clicks(player, "New battle", "JAGS", "Blue force", "Change a copy", "CON +", "Save", "Done", "Start")
    assert player.state.units["Bastion 2"].full_life == player.state.units["Bastion"].full_life + 1


def test_pointing_shows_every_modifier_the_three_chances_and_the_rule(open_window):
    fight = duel(gunman("A", "Plasma Vision"), gunman("B", stats={"agi": 12}), 12, darkness=2)
    player = open_window(fight.battle())
    before = pygame.image.tobytes(player.app.window.get_surface(), "RGB")
    player.click("order Plasma Vision blast explosive")
    player.point(apart(12))
    preview = player.screen.focus(player.app.gui).preview
    assert [value for _, value in preview.rows] == ["14", "−1", "−2", "−1"] and preview.template
    assert [each.label for each in preview.headlines] == ["to hit", "to wound", "to put out"]
    assert pygame.image.tobytes(player.app.window.get_surface(), "RGB") != before
    player.key(pygame.K_F1)
    assert {"Explosive fire", "Range", "Darkness", "AGI bonus"} <= {rule.topic for rule in player.screen.explained[1]}


def test_a_click_on_the_roof_beside_a_character_climbs_it_and_one_on_a_head_is_on_that_character(open_window):
    player = open_window(duel(None, None, 20, block(8, 20, 4, 3, height=3)).battle())
    player.point((31.3, 23))
    assert player.screen.focus(player.app.gui).preview.title == "Pistol → B"
    player.click((10, 22))
    assert player.state.units["A"].elevation == 3
