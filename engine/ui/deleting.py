"""Deleting a unit, a force or a map."""

from pathlib import Path

from engine.battle.wording import listed
from engine.files import shelf
from engine.files.checking import users_of
from engine.files.library import Library
from engine.ui.dialog import Dialog
from engine.ui.gui import Action
from engine.ui.screen import Host


def offer_delete(host: Host, path: Path, library: Library, then: Action) -> None:
    def delete() -> None:
        gone = shelf.delete(path)
        then()
        host.screen.deleted_here.append((gone, path))
        if host.screen.keys().get("ctrl+z") == host.screen.undelete:
            host.say("Deleted. Ctrl+Z brings it back.")
        else:
            host.say(f"Deleted. To get it back, take .deleted off the name of {gone}")

    users = listed(map(library.name_of, users_of([path])))
    words = f"{users} will not work without it." if users else "No other file of yours uses it."
    host.push(Dialog(host, f"Delete {library.name_of(path)}?", words, [("Delete", delete)]))
