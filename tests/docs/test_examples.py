import pytest

from tests.docs.manual import PAGES, Page
from tests.docs.running import follow

WREN = "```yaml\n# wren.yaml\nname: Wren\nkind: jern\n```\n"
MISSPELT = WREN.replace("kind: jern", "kind: jern\ngear: [Beam Canon]")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    (tmp_path / "reader").mkdir()
    monkeypatch.chdir(tmp_path / "reader")


@pytest.mark.parametrize("name", PAGES)
def test_every_example_works(name):
    follow(PAGES[name])


@pytest.mark.parametrize(
    ("markdown", "cause"),
    [
        ("```toml\na = 1\n```", "nothing runs a block marked 'toml'"),
        ("```\njern list\n```", "nothing runs a block marked ''"),
        ("```text\nok\n```", "nothing runs a block marked 'text'"),
        ("    jern list", "only a diagram may be indented"),
        ("- In a list:\n  ~~~sh\n  cat wren.yaml\n  ~~~", "nothing runs 'cat wren.yaml'"),
        ("```yaml\nname: Wren\n```", "starts with its file's name"),
        (MISSPELT, "did you mean 'Beam Cannon'"),
        (f"{WREN}```text\nwren.yaml: fine\n```", "wren.yaml: ok"),
        ("```sh\njern list\njern sheet nobody\n```", "unknown unit"),
        ("```sh\njern list --all\n```", "unrecognized arguments"),
        ("```python\nprint(1 + 1)\n```\n```text\n3\n```", "it printed:\n2"),
        ("Run `jern play nowhere`.", "nowhere"),
        ("Run `jern fight SCENARIO`.", "invalid choice"),
        ("| Command |\n| --- |\n| `jern sheet UNIT [--png FILE]` |", "it has no {'--png'}"),
        ("Run `python -m tests.nothing`.", "no program called"),
        ("Run `python -m tests.bench.balance nonesuch`.", "no part called nonesuch"),
        ("Run `python -m tests.bench.balance --no-such-option`.", "unrecognized arguments"),
    ],
)
def test_an_example_that_is_wrong_or_cannot_be_run_fails(markdown, cause, write):
    with pytest.raises(AssertionError, match=cause):
        follow(Page(write("page.md", markdown)))


def test_a_page_may_show_an_error(write, jern):
    write("reader/wren.yaml", Page(write("page.md", MISSPELT)).files()["wren.yaml"])
    error = jern("check", "wren.yaml", code=1)
    follow(Page(write("page.md", f"{MISSPELT}```text\n{error}```")))
