"""Makes docs/catalogue.md from the shipped files: python -m tests.catalogue_page"""

from engine.battle.wording import listed
from engine.files.game import load_sheet
from engine.files.jern.rules import shipped_rules
from engine.files.library import Library
from engine.files.maps.map_file import load_map
from engine.files.missions import load_mission
from engine.files.places import is_shipped, shipped
from engine.rules.jern.describe import describe, terms

INTRODUCTION = """# What ships

Every item, price, unit, map and mission here is our own: none is from Jernwerks. Ace, Scout, Duelist, Close Assault and
Experimental are roles that Jernwerks names. `jern sheet NAME` prints any unit, and a [pack](packs.md) changes or adds
to the gear.
"""


def table(title, headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return f"\n## {title}\n\n" + "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def page():
    library = Library(use_packs=False)

    def loaded(load, *kinds):
        return [load(path) for path in library.paths(*kinds) if is_shipped(path)]

    def item_row(item):
        needs = listed(f"{stat.title()} {least}" for stat, least in (item.needs.given() if item.needs else {}).items())
        owner = item.owner.title() if item.owner in ("jern", "pilot") else item.owner
        return item.name, owner, item.points, needs, terms(item), describe(item)

    units = sorted(loaded(lambda path: load_sheet(path, library), "jern", "pilot"), key=lambda sheet: sheet.budget)
    missions = loaded(lambda path: load_mission(path, library).mission, "mission")
    pairs = [(each.name, each.pilot.name, each.role, each.production, each.about) for each in units if each.pilot]
    npcs = [(each.name, each.kind.title(), each.production, each.about) for each in units if each.role == "NPC"]
    maps = [(each.name, each.scale.title(), each.about) for each in loaded(load_map, "map")]
    items = map(item_row, shipped_rules().catalogue.items)
    return (
        INTRODUCTION
        + table("Pairs", ("Jern", "Pilot", "Role", "Rank", "How it fights"), pairs)
        + table("NPCs", ("Name", "Kind", "Rank", "What it is"), npcs)
        + table("Maps", ("Map", "Scale", "Ground"), maps)
        + table("Missions", ("Mission", "Rounds", "To win"), [(m.name, m.rounds, m.about) for m in missions])
        + table("Gear and maneuvers", ("Item", "For", "Points", "Needs", "Takes", "Effect"), items)
    )


if __name__ == "__main__":
    shipped("docs", "catalogue.md").write_text(page(), "utf-8")
