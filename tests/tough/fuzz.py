"""Feeds each reader damaged input. It must refuse in words, or else give something that can be used."""

import faulthandler
import io
import json
import re
import sys
import traceback
from collections import Counter
from contextlib import suppress
from functools import cache, partial
from random import Random

import yaml

from engine.battle.commands import Command, Refusal
from engine.battle.complaint import Complaint
from engine.battle.dice import MOST_DICE, Dice
from engine.battle.fog import onlooker, view_of
from engine.battle.record import read_record
from engine.battle.table_dice import read_dice, typed_roll
from engine.battle.throws import DiceRequest
from engine.bots import greedy, random_bot
from engine.draw.lettering import load_fonts
from engine.draw.picture import bare, png_of
from engine.files.builds import open_unit, save_unit
from engine.files.checking import check_file
from engine.files.game import game_of, load_sheet
from engine.files.library import UNITS, Library
from engine.files.maps.drafting import open_map, save_map
from engine.files.maps.map_file import load_map
from engine.files.maps.vtt import import_vtt
from engine.files.places import shipped
from engine.files.saves import unfinished
from engine.files.saving import save_as
from engine.files.scenarios import load_scenario
from engine.files.stories import load_plot
from engine.play.battle import Battle
from engine.play.driver import driver_of
from engine.play.tale import Tale
from engine.play.verify import first_difference
from engine.reports.after_action import AfterAction
from engine.reports.chronicle import as_page, as_text
from engine.reports.log import log_lines
from engine.reports.page import page_for
from engine.reports.pdf import write_pdf
from engine.reports.sheets import sheet_of
from tests.making.support import changed, vtt
from tests.story.soak import any_command, told_at_random
from tests.table.support import acting, any_ruling, known, throw
from tests.tough.mangling import mangled, mangled_text
from tests.tough.samples import SAMPLES, fill, put

PATIENCE = 60
"""Seconds, after which one case is taken to hang, and the run ends with its traceback."""
PLAYED_IN = {
    **dict.fromkeys(SAMPLES, "maps/scenario.yaml"),
    **dict.fromkeys(("units/jags.yaml", "packs/traits.yaml", "maps/firefight.yaml"), "maps/firefight.yaml"),
    **dict.fromkeys(("units/persona.yaml", "packs/deck.yaml", "stories/story.yaml"), "stories/story.yaml"),
}
SHIPPED = {
    "units/jern/rules.yaml": "packs/items.yaml",
    "units/jern/catalogue.yaml": "packs/items.yaml",
    "units/jags/rules.yaml": "packs/traits.yaml",
    "units/jags/traits.yaml": "packs/traits.yaml",
    "maps/research-station.yaml": "maps/map.yaml",
    "maps/scenarios/first-battle.yaml": "maps/scenario.yaml",
}
"""Each is laid beside that sample, and has keys that no sample does."""


def loads(read, *arguments):
    """What was read, or None if it was refused with a file and a line."""
    try:
        return read(*arguments) or True
    except Complaint as complaint:
        assert re.match(r".+\.\w+:[1-9]\d*: \S", str(complaint)), f"no file and line: {complaint}"
        str(complaint).encode()
        return None


def play(game, chance, commands):
    bot = chance.choice((greedy.decide, random_bot.decide))
    for _ in range(commands):
        state = game.state
        if state.outcome:
            break
        with suppress(Refusal):
            if state.story:
                game.push(any_command(chance, state))
            elif state.question and state.question.dice:
                game.push(throw(state.question.dice, chance))
            else:
                game.push(bot(game.rules, known(game), chance))


def show(record, chance):
    """All that needs no rules."""
    history, state = record.history, record.history.state
    assert list(log_lines(history, record.setup.packs))
    if state.story:
        assert as_text(history) and as_page(history)
        return
    report = AfterAction(history, onlooker(state))
    assert json.dumps(report.data())
    assert png_of(view_of(chance.choice(history.states), onlooker(state)), 200)
    assert chance.random() > 0.03 or page_for(record, report)


def yaml_case(home, chance):
    source = chance.choice([*SAMPLES, *SAMPLES, *SHIPPED])
    name = SHIPPED.get(source, source)
    text = SAMPLES.get(source) or shipped(source).read_text("utf-8")
    path = home / name if source in SAMPLES else (home / name).with_stem("shipped")
    dump = partial(yaml.dump, Dumper=yaml.CSafeDumper, sort_keys=False, default_flow_style=None)
    put(path, mangled(text, chance, partial(yaml.load, Loader=yaml.CSafeLoader), dump))
    try:
        if sound := loads(check_file, path, library := Library()):
            _use(path, home / PLAYED_IN[name], library, chance)
        return sound
    finally:
        path.unlink()
        put(home / name, SAMPLES[name])


def _use(path, played_in, library, chance):
    if library.kind_of(path) in UNITS:
        sheet = load_sheet(path, library)
        assert sheet_of(sheet, library).text()
        work = open_unit(path, library)
        assert game_of(sheet).benches([leaf.keys for leaf in work.leaves], library)
        saved = save_unit(changed(work, about="Changed."), library, False)
        assert open_unit(saved, library).leaves[0].keys["about"] == "Changed."
        _tidy(saved, path)
        if chance.random() < 0.2:
            write_pdf(io.BytesIO(), sheet.name, [sheet], "A4", library)
    elif library.kind_of(path) == "map":
        table = load_map(path)
        assert png_of(bare(table), 200)
        save_map(work := changed(open_map(path), about="Changed."), library)
        assert load_map(work.source.path).terrain == table.terrain
        _tidy(work.source.path, path)
    story = library.kind_of(played_in) == "story"
    if staged := loads(load_plot if story else load_scenario, played_in, library):
        game = Tale.new(staged, 1, library) if story else Battle.new(staged, chance.getrandbits(32), {})
        # The random teller needs three Personas.
        play(game, chance, 25 * (len(game.state.units) > 2 or not story))
        record = read_record(put(played_in.with_name("played.battle"), game.record()))
        assert record.history.state == game.state and first_difference(record) is None
        show(record, chance)


def _tidy(saved, path):
    """A file that cannot be changed with its comments kept is saved as a copy."""
    if saved != path:
        saved.unlink()


@cache
def records():
    """Short ones, so that damage often falls where play goes on: with rulings, hidden units and real dice."""
    battles = [acting(name, typed=True, hidden=hidden) for name, hidden in (("duel", False), ("rooftops", True))]
    battles.append(acting("duel"))
    for battle in battles:
        chance = Random(1)
        for _ in range(12):
            with suppress(Refusal):
                battle.push(any_ruling(battle, chance))
            play(battle, chance, 2)
    return [game.record().decode() for game in (*battles, told_at_random(3, 25))]


def record_case(home, chance):
    lines = chance.choice(records()).splitlines(keepends=True)
    del lines[chance.randint(3, 2 * len(lines)) :]
    first = chance.choice((1, 1, len(lines) - 1, chance.randrange(len(lines))))
    part = slice(first, first + chance.choice((1, 1, 1, 4)))
    middle = mangled(
        "".join(lines[part]),
        chance,
        lambda text: [json.loads(line) for line in text.splitlines()],
        lambda entries: "".join(json.dumps(entry) + "\n" for entry in entries),
    )
    data = "".join(lines[: part.start]).encode() + middle + "".join(lines[part.stop :]).encode()
    (home / "battles").mkdir(exist_ok=True)
    path = put(home / "battles" / "odd.battle", data)
    list(unfinished())
    if not (record := loads(read_record, path)):
        return False
    show(record, chance)
    if game := loads(driver_of(record).resume, path, record):
        if game.journal.path != path:
            game.journal.path.unlink()
        game.journal = None
        first_difference(record)
        play(game, chance, 6)
    return not record.damaged_at


def vtt_case(home, chance):
    path = put(home / "odd.dd2vtt", mangled(vtt(), chance, json.loads, partial(json.dumps, indent=1)))
    if found := loads(import_vtt, path, chance.choice((None, None, 1, 1, 0.1, 8))):
        assert png_of(bare(load_map(save_as(home / "out" / "odd.yaml", found.keys))), 200)
    return found


def _typed(chance, samples):
    text = chance.choice(samples)
    for _ in range(chance.randint(0, 3)):
        text = mangled_text(text, chance) if chance.random() < 0.5 else text + chance.choice("0123456789+- d²٣")
    return text


def notation_case(home, chance):
    text = _typed(chance, ("2d6+2", "d6", "50D6 - 999", "12", "Power -2"))
    with suppress(Refusal):
        acting_once().history.resolve(
            acting_once().rules, Command("rule roll", "Lancer", text), lambda request: (1,) * request.count
        )
    try:
        dice = Dice.parse(text)
    except ValueError as error:
        assert "dice" in str(error)
        return False
    assert dice.count <= MOST_DICE and Dice.parse(str(dice)) == dice
    return True


@cache
def acting_once():
    return acting("duel")


def typed_case(home, chance):
    count, sides = chance.choice((1, 1, 2, 3, 3, 4, 10, 100)), chance.choice((4, 6, 6))
    request = DiceRequest("", "", count, chance.choice((0, 6)) * (sides == 6), sides=sides)
    faces = [str(chance.randint(1, sides)) for _ in range(count)]
    try:
        command = read_dice(request, _typed(chance, ("".join(faces), " ".join(faces), "=12", "9", "=" + faces[0])))
    except Refusal as refusal:
        assert refusal.reason
        return False
    roll = typed_roll(request, command)
    assert roll.count == count and roll.total in request.totals
    return True


READERS = {"yaml": yaml_case, "records": record_case, "vtt": vtt_case, "notation": notation_case, "typed": typed_case}


def fuzz(reader, home, seeds):
    """How many were sound and how many refused, and each fault's traceback with the seeds that give it."""
    load_fonts(shipped("assets", "fonts"))
    fill(home)
    told, faults = Counter(), {}
    for seed in seeds:
        faulthandler.dump_traceback_later(PATIENCE, file=sys.__stderr__, exit=True)
        try:
            told["loaded" if READERS[reader](home, Random(f"{reader}:{seed}")) else "refused"] += 1
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            faults.setdefault((place.filename, place.lineno), (traceback.format_exc(-4), []))[1].append(seed)
        finally:
            faulthandler.cancel_dump_traceback_later()
    return told, list(faults.values())
