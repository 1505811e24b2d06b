"""The manual against itself, and against what ships."""

import re
from urllib.parse import unquote, urlsplit

import pytest
from PIL import Image

from engine.files.places import shipped
from tests import catalogue_page
from tests.docs.manual import PAGES, Page
from tests.docs.running import help_for, options_in


def targets(page):
    """Of its links and pictures within the repository, each with its line and its heading."""
    for line, link in page.links():
        if not (parts := urlsplit(link)).scheme:
            yield line, (page.path.parent / unquote(parts.path or page.path.name)).resolve(), unquote(parts.fragment)


@pytest.mark.parametrize("name", PAGES)
def test_every_link_and_picture_resolves(name):
    for line, path, heading in targets(PAGES[name]):
        # By its folder's listing, since some file systems would forgive the wrong letter case.
        assert path.name in (each.name for each in path.parent.glob("*")), f"{name}:{line}: there is no {path}"
        assert not heading or heading in Page(path).anchors(), f"{name}:{line}: {path.name} has no #{heading}"
        if path.suffix in (".png", ".gif", ".jpg"):
            with Image.open(path) as picture:
                picture.verify()


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    listed = {path for _, path, _ in targets(PAGES["README.md"])}
    linked = {path for page in PAGES.values() for _, path, _ in targets(page)}
    kept = {path.resolve() for path in shipped("docs").glob("[!.]*")}
    assert {path for path in kept if path.suffix == ".md"} <= listed
    assert kept <= linked


def test_the_commands_page_has_every_command_and_each_of_its_options():
    text, documented = PAGES["commands.md"].path.read_text("utf-8"), {}
    for command, synopsis in re.findall(r"^\| `(?:jern |(?!jern`))([a-z-]+)([^`]*)`", text, re.MULTILINE):
        documented.setdefault(command, set()).update(options_in(synopsis))
    shared = options_in(help_for()) | {"--json"}
    assert shared - {"--help"} <= options_in(text)
    commands = re.findall(r"^    ([a-z-]+)", help_for(), re.MULTILINE)
    assert documented == {command: options_in(help_for(command)) - shared for command in commands}


def test_the_catalogue_page_is_what_ships():
    assert PAGES["catalogue.md"].path.read_text("utf-8") == catalogue_page.page()
