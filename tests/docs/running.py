"""Does what a page's examples say, from the top, as a reader would in an empty folder.

| Example | What is done |
| --- | --- |
| `yaml`, starting `# NAME.yaml` | it is saved under that name, and `jern check` must pass it |
| `sh` | each `jern` line is run. A developer's command is only shown to take its arguments |
| `python` | it is executed |
| `text` | it must be what the block before it printed. That block may then be one that fails |
| a command in prose | as `sh`; but one with placeholders need only name a real command and its real options |

Any other block fails.
"""

import argparse
import io
import itertools
import os
import re
import runpy
import shlex
import subprocess
import sys
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from importlib.util import find_spec
from pathlib import Path
from shutil import which
from unittest.mock import patch

import pytest

from engine import bootstrap
from engine.cli.main import main
from engine.play import simulate
from engine.ui.app import App
from tests.docs.manual import file_name

MOST_BATTLES = 2
"""The lab is then stopped, as by Ctrl+C, and must still print its results and write its files."""
STOPPED = 130
PLACEHOLDER = re.compile(r"\b[A-Z]{3,}\b|\bN\b|[\[|]")


class Parsed(BaseException):
    """A program has taken its arguments, and is to go no further."""


def follow(page):
    """In the current folder."""
    for name, text in page.files().items():
        Path(name).write_text(text, "utf-8")
    for example in sorted((*page.blocks(), *page.commands_in_prose()), key=lambda each: each.line):
        try:
            _try(example)
        except Exception as error:
            error.add_note(f"{page.path}:{example.line}: in the example\n{example.text}")
            raise


def _try(example):
    ways = {"yaml": _yaml, "sh": _shell, "python": _python, "inline": _inline, "indented": _diagram}
    assert example.language in ways, f"nothing runs a block marked '{example.language}'; see {__file__}"
    with _printing() as printed:
        failed = ways[example.language](example.text)
    if example.output is None:
        assert not failed, printed.getvalue()
    else:
        assert printed.getvalue().strip() == example.output.strip(), f"it printed:\n{printed.getvalue()}"


@contextmanager
def _printing():
    with redirect_stdout(printed := io.StringIO()), redirect_stderr(printed):
        yield printed


def _diagram(text):
    assert "-->" in text, "only a diagram may be indented; put an example in a fence that names its language"


def _yaml(text):
    assert file_name(text), "a YAML example starts with its file's name, such as # heron.yaml"
    return _jern(["check", file_name(text)])


def _python(text):
    exec(text, {"__name__": "__main__"})


def _shell(text):
    lines = (shlex.split(line, comments=True) for line in text.replace("\\\n", " ").splitlines())
    return any(_run(words) for words in lines if words)


def _inline(text):
    program, *arguments = words = shlex.split(text)
    if program != "jern" or (not PLACEHOLDER.search(text) and _usage_if_taken(lambda: main(arguments))):
        return _run(words)
    command = [name for name in arguments[:1] if re.fullmatch(r"[a-z][a-z-]*", name)]
    unknown = options_in(text) - options_in(help_for(*command))
    assert not unknown, f"it has no {unknown}"
    return None


def options_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


def help_for(*command):
    with _printing() as printed, pytest.raises(SystemExit) as leaving:
        main([*command, "--help"])
    assert leaving.value.code == 0, printed.getvalue()
    return printed.getvalue()


def _run(words):
    """Gives whether it failed."""
    match words:
        case ["xvfb-run", "-s", _, *rest] | ["xvfb-run", "-a", *rest]:
            return _run(["xvfb-run", *rest])
        case ["xvfb-run", *rest]:
            return _run(rest)
        case ["python" | "python3", "-m", "engine.bootstrap", *rest]:
            return _run(rest or ["jern"])
        case ["jern", *arguments] | ["python" | "python3", "main.py", *arguments]:
            return _jern(arguments)
        case ["python" | "python3", "-m", module, *arguments] if module.startswith("tests."):
            return not _module_takes(module, arguments)
        case ["pytest", *arguments]:
            # Collecting the whole suite is slow, and is what this run has just done.
            return _fails(sys.executable, "-m", "pytest", *arguments, "--collect-only" if arguments else "--version")
        case ["uv", *arguments]:
            uv = which("uv", path=Path(sys.prefix).parent / ".uv" / bootstrap.SCRIPTS) or which("uv")
            return _fails(uv or pytest.skip("uv is not installed"), *arguments, "--help")
    raise AssertionError(f"nothing runs '{shlex.join(words)}'; see {__file__}")


def _fails(*words):
    done = subprocess.run(words, cwd=bootstrap.ROOT, capture_output=True, text=True)
    print(done.stderr, end="")
    return done.returncode != 0


def _module_takes(module, arguments):
    spec = find_spec(module)
    if spec and spec.submodule_search_locations:
        spec = find_spec(f"{module}.__main__")
    assert spec and spec.origin, f"there is no program called {module}"
    source = Path(spec.origin).read_text("utf-8")
    if ".parse_args(" not in source:
        assert not arguments, f"{module} reads no arguments"
        return True
    with patch.object(sys, "argv", [module, *arguments]), patch.dict(os.environ):
        usage = _usage_if_taken(lambda: runpy.run_path(spec.origin, {"__package__": spec.parent}, "__main__"))
    # A program may look its parts up only after parsing.
    for part in itertools.takewhile(lambda word: not word.startswith("-"), arguments if usage else ()):
        assert re.search(rf"\b{re.escape(part)}\b", usage + source), f"{module} has no part called {part}"
    return bool(usage)


def _usage_if_taken(program):
    parse = argparse.ArgumentParser.parse_args

    def parse_and_stop(parser, *given):
        parse(parser, *given)
        raise Parsed(parser.format_help())

    with patch.object(argparse.ArgumentParser, "parse_args", parse_and_stop):
        try:
            program()
        except Parsed as parsed:
            return str(parsed)
        except SystemExit:
            pass
    return ""


def _jern(arguments):
    step, fought, drawn, stopped = App.step, simulate.fought, [], []

    def one_frame(app, seconds):
        """The window may catch an error and go on, so only a step that ends in a frame counts."""
        drawn.append(False)
        try:
            step(app, seconds)
            drawn[-1] = app.frames > 0
        finally:
            app.running = False

    def a_few(bouts, _jobs):
        results = fought(bouts, 1)
        yield from itertools.islice(results, MOST_BATTLES)
        if next(results, None):
            stopped.append(True)
            raise KeyboardInterrupt

    with patch.object(App, "step", one_frame), patch.object(simulate, "fought", a_few):
        try:
            status = main(arguments)
        except SystemExit as leaving:
            status = leaving.code
    assert all(drawn), "the window drew no frame"
    return status != (STOPPED if stopped else 0)
