"""The title screen, `edit` and `replay`."""

import os
from argparse import Namespace
from pathlib import Path

from engine.battle.complaint import Complaint
from engine.files.places import SUFFIXES
from engine.ui.app import App


def window(options: Namespace) -> App:
    return App(scale=options.scale / 100 if "scale" in options else None)


def title(options: Namespace) -> None:
    app = window(options)
    app.title()
    app.run()


def edit(options: Namespace) -> None:
    from engine.files.builds import new_unit
    from engine.files.game import game_named
    from engine.files.library import GAME_OF, KINDS, Library
    from engine.files.maps.drafting import new_map
    from engine.files.maps.starting import bare_map
    from engine.files.saving import Source

    if not options.new:
        path = Library().find(options.file, "map", *KINDS)
        if not os.path.lexists(path):
            raise Complaint(
                f"{path}:1: there is no such file; to start it, add --new jern, pilot, jags, persona or map"
            )
        app = window(options)
        app.edit(path)
    else:
        path = Path(options.file)
        if os.path.lexists(path) or path.suffix.lower() not in SUFFIXES:
            raise Complaint(f"{path}: --new needs a name that ends in .yaml, and that no file has")
        named = bare_map(path.stem.title())
        blanks = () if options.new == "map" else game_named(GAME_OF[options.new]).blanks[options.new == "pilot" :]
        work = new_unit([{**blanks[0], "name": named["name"]}, *blanks[1:]]) if blanks else new_map(named)
        work.sources[work.leaves[0].slot] = Source.of(path, {})
        app = window(options)
        app.work_on(work)
    app.run()


def replay(options: Namespace) -> None:
    from engine.cli.records import opened

    record = opened(options.record)
    app = window(options)
    app.watch(record)
    app.run()
