"""PDF sheets, read back."""

import pypdfium2
import pytest
from PIL import ImageOps

from engine.battle.commands import Command
from engine.battle.modifiers import score_of
from engine.battle.ruleset import forecast
from engine.files.game import load_sheet
from engine.files.library import Library
from engine.reports.pdf import BOX
from engine.reports.printouts.jern import printouts
from tests.making.support import shipped_unit
from tests.support import Duel, jern

MM = 72 / 25.4


@pytest.fixture
def printed(jern, tmp_path):
    def printed(unit, *options):
        jern("sheet", unit, "--pdf", tmp_path / "sheet.pdf", *options)
        return list(pypdfium2.PdfDocument((tmp_path / "sheet.pdf").read_bytes()))

    return printed


def words(page):
    return " ".join(page.get_textpage().get_text_range().split())


def assert_inside_margins(pages):
    for page in pages:
        left, top, right, bottom = ImageOps.invert(page.render().to_pil().convert("L")).getbbox()
        assert min(left, top, page.get_width() - right, page.get_height() - bottom) >= 15 * MM - 2


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("unit", ["daybreak", "sexton", "ember", "aces"])
def test_sheets_fit_the_paper_and_the_rules_take_one_page(printed, unit, paper, size):
    pages = printed(unit, "--paper", paper)
    assert {tuple(map(round, page.get_size())) for page in pages} == {size}
    assert ["rules in brief" in words(page) for page in pages] == [False] * (len(pages) - 1) + [True]
    assert "Published rules" in words(pages[-1]) and "House rules" in words(pages[-1])
    assert_inside_margins(pages)


def test_a_sheet_has_the_figures_and_a_box_for_each_point_of_health_and_power(printed, write):
    (page, _) = printed(write("a.yaml", "name: A\nkind: jern\nstats: {power: 12, armor: 13}\ngear: [Missile Pod]"))
    assert all(
        each in words(page)
        for each in ("Health 25", "Power pool 12", 'Missile Pod 10 50% 2d6 15" / 30"', "Boost 12 74%", "Dodge 8 26%")
    )
    sizes = [
        (right - left, top - bottom)
        for left, bottom, right, top in (
            each.get_bounds() for each in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])
        )
    ]
    assert sum(abs(width - BOX) < 1.5 and abs(height - BOX) < 1.5 for width, height in sizes) == 25 + 12 + 3


def test_a_name_is_text_and_the_largest_build_still_fits(printed, write):
    from engine.files.jern.rules import shipped_rules

    name = '<img src="x"/> & <b>Zoë Ωμέγα ' + "W" * 28
    gear = [item.name for item in shipped_rules().catalogue.items if item.owner != "pilot"][:50]
    stats = "{power: 100, armor: 100, thrust: 100, handling: 100, systems: 100}"
    pages = printed(
        write("a.yaml", f"name: '{name}'\nkind: jern\npoints: 99999\nsuper_robot: true\nstats: {stats}\ngear: {gear}")
    )
    assert '<img src="x"/> & <b>Zoë Ωμέγα' in words(pages[0]) and "each box is 2" in words(pages[0])
    assert_inside_margins(pages)


def test_the_rules_page_has_a_packs_numbers(printed, write):
    write("home/packs/ours.yaml", "kind: pack\nname: Ours\nhouse: {attacks: {aimed: 5}}")
    assert "An action: +5" in (text := words(printed("warden")[-1])) and "Packs: Ours" in text


def test_printed_scores_are_the_ones_rolled_in_a_battle():
    library = Library()
    for name in ("anvil", "harrier", "halcyon", "warden"):
        sheet = load_sheet(shipped_unit(name), library)
        duel, printout = Duel([(sheet, (10, 20))], [(jern("B"), (14, 20))]), printouts(sheet, library)[0]
        scores = {row[0]: row[1] for row in printout.rolls.rows}
        for label, command in (("Boost", Command("boost", vector=(0, 3))), ("Ram", Command("ram", target="B"))):
            assert scores[label] == score_of(forecast(duel.rules, duel.state, command).modifiers)
