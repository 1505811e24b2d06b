"""`import-map` and `generate-map`."""

from argparse import Namespace
from random import Random
from typing import Any

from engine.battle.complaint import Complaint
from engine.battle.wording import plural
from engine.board.geometry import inches
from engine.cli.output import report, warn
from engine.files.maps.starting import bare_map, check_size
from engine.files.maps.vtt import ROOMY, Imported, import_vtt
from engine.files.places import PICTURES, SUFFIXES
from engine.files.saving import Keys, save_keeping_old


def import_map(options: Namespace) -> None:
    _check_out(options)
    if options.file.suffix.lower() in PICTURES:
        found = _from_picture(options)
    elif options.size or options.corners:
        raise Complaint("--size and --corners are for a picture")
    else:
        found = import_vtt(options.file, options.inches_per_square or 1)
        if found.doors and not options.inches_per_square:
            found.notes.append(
                f"A base will not pass a door one square wide. --inches-per-square {ROOMY:g} makes room."
            )
    counts = f", {plural(len(found.walls), 'wall')} and {plural(found.doors, 'door')}" * bool(
        found.walls or found.doors
    )
    _write(options, found.keys, {"walls": found.walls, "doors": found.doors}, counts, found.notes)


def _from_picture(options: Namespace) -> Imported:
    from engine.files.maps.photo import in_order, straightened
    from engine.files.pictures import kept, opened

    if options.inches_per_square:
        raise Complaint("a picture has no squares; give its --size in inches")
    image = opened(options.file)
    size = options.size or ((48, 48) if options.corners else tuple(48 * side / max(image.size) for side in image.size))
    check_size(size)
    if options.corners:
        corners = [(x * image.width / 100, y * image.height / 100) for x, y in options.corners]
        image = straightened(image, in_order(corners), size)
    return Imported(bare_map(options.file.stem, size, picture=kept(image)), [], 0, [])


def generate_map(options: Namespace) -> None:
    from engine.files.maps.generator import LARGEST_SEED, generated

    _check_out(options)
    seed = Random().randint(1, LARGEST_SEED) if options.seed is None else options.seed
    _write(options, generated(seed, options.map_scale), {"seed": seed}, f", from seed {seed}", [])


def _check_out(options: Namespace) -> None:
    if options.out.suffix.lower() not in SUFFIXES:
        raise Complaint(f"{options.out}: the name must end in .yaml")


def _write(options: Namespace, keys: Keys, data: dict[str, Any], facts: str, notes: list[str]) -> None:
    if old := save_keeping_old(options.out, keys):
        notes.append(f"The file that was there is now {old}.")
    width, depth = keys["size"]
    picture = str(options.out.parent / keys["picture"]) if "picture" in keys else None
    data = {"out": str(options.out), "width": width, "height": depth, **data, "picture": picture, "notes": notes}
    text = f"Wrote {options.out}: {inches(width)} by {inches(depth)}{facts}."
    report(options, data, text + f" Its picture is {picture}." * bool(picture))
    for note in notes:
        warn(note)
