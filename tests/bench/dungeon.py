"""A generated Universal VTT file. At 50 squares a side it has 2,000 wall segments and a 7,000-pixel picture."""

import base64
import io
import json
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

PIXELS, SEGMENTS, ROOM = 140, 0.8, 5
"""To a square, to a square, and in squares."""


def walls_of(chance, squares):
    """Rooms with rough walls, in two-point segments. Each wall has a gap, and some gaps have doors."""
    segments, doors = [], []
    for turned in (False, True):
        for line in range(ROOM, squares, ROOM):
            for start in range(0, squares, ROOM):
                gap = start + chance.uniform(1, 2.4)
                for low, high in ((start, gap), (gap + 1.6, start + ROOM)):
                    steps = np.linspace(low, high, 6).tolist()
                    run = [(at, line + chance.uniform(-0.12, 0.12) * (low < at < high)) for at in steps]
                    run = [point[::-1] if turned else point for point in run]
                    segments += pairwise(run)
                ends = [(gap, line), (gap + 1.6, line)]
                doors += [[end[::-1] if turned else end for end in ends]] * (chance.random() < 0.25)
    while len(segments) < SEGMENTS * squares**2:
        x, y = chance.uniform(0, squares), chance.uniform(0, squares)
        segments.append(((x, y), (x + chance.uniform(-0.6, 0.6), y + chance.uniform(-0.6, 0.6))))
    return segments, doors


def export(folder, chance, kind, squares):
    segments, doors = walls_of(chance, squares)
    noise = np.random.default_rng(chance.getrandbits(32))
    grain = noise.integers(70, 120, (squares * PIXELS // 10, squares * PIXELS // 10, 3), dtype=np.uint8)
    floor = Image.fromarray(grain).resize((squares * PIXELS, squares * PIXELS))
    pen = ImageDraw.Draw(floor)
    for segment in segments:
        pen.line([value * PIXELS for point in segment for value in point], (20, 18, 16), 24)
    file = io.BytesIO()
    (floor.convert("RGBA") if kind == "PNG" else floor).save(file, kind)

    def points(line):
        return [{"x": x, "y": y} for x, y in line]

    path = Path(folder, f"dungeon-{kind.lower()}.dd2vtt")
    content = {
        "resolution": {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": squares, "y": squares}},
        "line_of_sight": list(map(points, segments)),
        "portals": [{"bounds": points(door), "closed": chance.random() < 0.5} for door in doors],
        "image": base64.b64encode(file.getvalue()).decode(),
    }
    path.write_text(json.dumps(content))
    return path
