"""The title screen and `replay`."""

from argparse import Namespace

from engine.ui.app import App


def window(options: Namespace) -> App:
    return App(scale=options.scale / 100 if "scale" in options else None)


def title(options: Namespace) -> None:
    app = window(options)
    app.title()
    app.run()


def replay(options: Namespace) -> None:
    from engine.cli.records import opened

    record = opened(options.record)
    app = window(options)
    app.watch(record)
    app.run()
