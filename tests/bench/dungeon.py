"""A generated Universal VTT file with 2,000 wall segments and a 7,000-pixel picture."""

import base64
import io
import json
from itertools import pairwise
from pathlib import Path

import numpy as np
import yaml
from PIL import Image, ImageDraw

from engine.files.maps.vtt import import_vtt
from engine.files.saving import save_as

SQUARES, PIXELS, SEGMENTS, ROOM = 50, 7000, 2000, 5


def walls_of(chance):
    """Rooms with rough walls, in two-point segments. Each wall has a gap, and some gaps have doors."""
    segments, doors = [], []
    for turned in (False, True):
        for line in range(ROOM, SQUARES, ROOM):
            for start in range(0, SQUARES, ROOM):
                gap = start + chance.uniform(1, 2.4)
                for low, high in ((start, gap), (gap + 1.6, start + ROOM)):
                    steps = np.linspace(low, high, 6).tolist()
                    run = [(at, line + chance.uniform(-0.12, 0.12) * (low < at < high)) for at in steps]
                    run = [point[::-1] if turned else point for point in run]
                    segments += pairwise(run)
                ends = [(gap, line), (gap + 1.6, line)]
                doors += [[end[::-1] if turned else end for end in ends]] * (chance.random() < 0.25)
    while len(segments) < SEGMENTS:
        x, y = chance.uniform(0, SQUARES), chance.uniform(0, SQUARES)
        segments.append(((x, y), (x + chance.uniform(-0.6, 0.6), y + chance.uniform(-0.6, 0.6))))
    return segments, doors


def export(folder, chance, kind="PNG"):
    segments, doors = walls_of(chance)
    noise = np.random.default_rng(chance.getrandbits(32))
    floor = Image.fromarray(noise.integers(70, 120, (700, 700, 3), dtype=np.uint8)).resize((PIXELS, PIXELS))
    pen = ImageDraw.Draw(floor)
    for segment in segments:
        pen.line([value * PIXELS / SQUARES for point in segment for value in point], (20, 18, 16), 24)
    file = io.BytesIO()
    (floor.convert("RGBA") if kind == "PNG" else floor).save(file, kind)

    def points(line):
        return [{"x": x, "y": y} for x, y in line]

    path = Path(folder, f"dungeon-{kind.lower()}.dd2vtt")
    content = {
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": SQUARES, "y": SQUARES}},
        "line_of_sight": list(map(points, segments)),
        "portals": [{"bounds": points(door), "closed": chance.random() < 0.5} for door in doors],
        "image": base64.b64encode(file.getvalue()).decode(),
    }
    path.write_text(json.dumps(content))
    return path


def imported_scenario(folder, chance, like):
    """An inch to the square, so that as many walls as can be are near each unit. The sides start 14" apart."""
    keys = import_vtt(export(folder, chance, "JPEG"), 1).keys
    keys["zones"] = [{"name": name, "rect": [10, y, 30, 5]} for name, y in (("South", 30), ("North", 15))]
    keys["objectives"] = [{"name": str(x), "at": [x, 22.5]} for x in (12.5, 22.5, 37.5)]
    save_as(Path(folder, "dungeon.yaml"), keys)
    sides = [
        {"name": side.name, "zone": zone, "units": [unit.name for unit in like.force(side.name)]}
        for side, zone in zip(like.sides, ("South", "North"), strict=True)
    ]
    scenario = {"name": "Imported", "kind": "scenario", "map": "dungeon.yaml", "sides": sides}
    Path(folder, "imported.yaml").write_text(yaml.safe_dump(scenario))
    return str(Path(folder, "imported.yaml"))
