"""Goes past each stated limit, and times the refusal in a process of its own with 1 GB of address space."""

import json
import os
import struct
import subprocess
import sys
import time
import zlib
from typing import NamedTuple

from engine.files.places import shipped
from tests.making.support import encoded, points, quartered, vtt
from tests.support import bot_battle

MB = 2**20
CAPPED = """
import sys
if sys.platform == "linux":  # Windows has no such cap, and macOS does not keep to it.
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
from engine.cli.main import main
sys.exit(main())
"""
UNIT, MAP, PACK = "name: A\nkind: jern\n", "name: A\nkind: map\n", "kind: pack\nitems:\n"
SCENARIO = "name: A\nkind: scenario\nmap: crossroads\n"
SIDE = "  - {name: %s, zone: South, units: [%s]}\n"
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 8}]\n" for n in range(20))


class Limit(NamedTuple):
    suffix: str
    words: str
    """That the refusal must have."""
    make: object
    """Returns the file's content, or the size of an empty one."""


def _claiming(kind, side):
    """A small picture whose header says that it is huge."""
    data = encoded(quartered(), kind, lossless=True)
    if kind == "PNG":
        header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
        return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    if kind == "JPEG":
        at = data.index(b"\xff\xc0") + 5
        return data[:at] + struct.pack(">HH", side, side) + data[at + 4 :]
    return data[:21] + struct.pack("<I", (side - 1) | (side - 1) << 14) + data[25:]


def _record(dice=0):
    battle = bot_battle(1, name="duel")
    battle.push_bot()
    header, setup, step = map(json.loads, battle.record().splitlines())
    step["dice"] = [[1] * dice]
    return "".join(json.dumps(line) + "\n" for line in (header, setup, step))


def _zigzag(count):
    return [[number % 400 / 10, number // 400 * 2 + number % 2] for number in range(count)]


def _terrain(piece, count):
    return f"{MAP}terrain:\n  - &a {json.dumps(piece)}\n" + "  - *a\n" * (count - 1)


def _weapon(damage):
    return f"{PACK}  - {{name: Gun, for: jern, points: 1, weapon: {{damage: {damage}}}}}\n"


LIMITS = {
    "YAML: size": Limit(".yaml", "2 MB at most", lambda: 4096 * MB),
    "YAML: nested brackets": Limit(".yaml", "20 deep", lambda: "a: " + "[" * MB),
    "YAML: nested lines": Limit(".yaml", "20 deep", lambda: "".join(f"{' ' * n}a:\n" for n in range(1500))),
    "YAML: values": Limit(".yaml", "200,000 values", lambda: f"a: [{'1,' * 900_000}]"),
    "YAML: aliases of aliases": Limit(".yaml", "aliases included", lambda: BOMB),
    "YAML: an alias of itself": Limit(".yaml", "nothing above is marked", lambda: "a: &a [*a]"),
    "YAML: aliases of long text": Limit(
        ".yaml", "characters at most", lambda: f"{MAP}about: &a {'x' * MB}\nterrain: [{'{height: *a},' * 5000}]"
    ),
    "YAML: unknown keys": Limit(".yaml", "first 200", lambda: UNIT + "".join(f"k{n}: 1\n" for n in range(20_000))),
    "YAML: duplicate keys": Limit(".yaml", "first 200", lambda: f"{UNIT}a: &a {'x' * 9000}\n" + "*a : 1\n" * 90_000),
    "name": Limit(".yaml", "60 characters", lambda: UNIT.replace("A", "A" * 61)),
    "gear": Limit(".yaml", "50 entries", lambda: f"{UNIT}gear: [{'Beam Sabre,' * 10_000}]"),
    "table": Limit(".yaml", "240 or less", lambda: f"{MAP}size: [241, 48]"),
    "map: pieces": Limit(".yaml", "5,000 entries", lambda: _terrain({"kind": "rock", "rect": [1, 1, 1, 1]}, 10_000)),
    "map: points": Limit(".yaml", "1,000 entries", lambda: _terrain({"kind": "wall", "line": _zigzag(1001)}, 1)),
    "map: corners": Limit(".yaml", "80,000 corners", lambda: _terrain({"kind": "wall", "line": _zigzag(1000)}, 60)),
    "units in a force": Limit(".yaml", "40 entries", lambda: f"name: A\nkind: force\nunits: [{'Reaver,' * 10_000}]"),
    "units in a side": Limit(
        ".yaml", "40 entries", lambda: f"{SCENARIO}sides:\n{SIDE % ('A', 'Wisp')}{SIDE % ('B', 'Wisp,' * 10_000)}"
    ),
    "sides": Limit(".yaml", "4 entries", lambda: f"{SCENARIO}sides:\n{SIDE % ('A', 'Wisp') * 1000}"),
    "cast": Limit(".yaml", "16 entries", lambda: f"name: A\nkind: story\ncast: [{'Paneb,' * 17}]"),
    "items in a pack": Limit(".yaml", "2,000 entries", lambda: PACK + "  - {name: A, for: jern, points: 1}\n" * 2001),
    "dice": Limit(".yaml", "50 dice is the most", lambda: _weapon("51d6")),
    "dice by the billion": Limit(".yaml", "50 dice is the most", lambda: _weapon("1000000000d6")),
    "picture: size": Limit(".png", "150 MB", lambda: 4096 * MB),
    "picture: PNG": Limit(".png", "110 million", lambda: _claiming("PNG", 60_000)),
    "picture: JPEG": Limit(".jpg", "210 million", lambda: _claiming("JPEG", 60_000)),
    "picture: WebP": Limit(".webp", "50 million", lambda: _claiming("WEBP", 16_000)),
    "VTT: size": Limit(".dd2vtt", "200 MB", lambda: 4096 * MB),
    "VTT: nesting": Limit(".dd2vtt", "not a Universal VTT", lambda: "[" * MB),
    "VTT: values": Limit(".dd2vtt", "500,000 values", lambda: f"[{'[],' * MB}[]]"),
    "VTT: wall points": Limit(".dd2vtt", "20,000 points", lambda: vtt(line_of_sight=[points(*_zigzag(100_000))])),
    "VTT: walls": Limit(
        ".dd2vtt",
        "holds 5,000",
        lambda: vtt(line_of_sight=[points((5, 2 + n / 500), (6, 2 + n / 500)) for n in range(5001)]),
    ),
    "VTT: doors": Limit(".dd2vtt", "5,000", lambda: vtt(portals=[{"bounds": points((3, 8), (3, 9))}] * 30_000)),
    "record: size": Limit(".battle", "200 MB", lambda: 4096 * MB),
    "record: nesting": Limit(".battle", "not a Jern Table", lambda: "[" * MB),
    "record: lines": Limit(".battle", "1,000,000 lines", lambda: _record() + "\n" * 20 * MB),
    "record: dice": Limit(".battle", ":3: ", lambda: _record(dice=MB)),
}


def arguments_for(limit, folder):
    """Makes the file, and returns the command that reads it."""
    path, content = folder / f"large{limit.suffix}", limit.make()
    with path.open("wb") as file:
        if isinstance(content, int):
            # Windows would write every byte, so there it is only just too large.
            file.truncate(201 * MB if os.name == "nt" else content)
        else:
            file.write(content if isinstance(content, bytes) else content.encode())
    commands = {".yaml": ["check"], ".battle": ["verify"]}
    return [*commands.get(limit.suffix, ["import-map", "--out", str(folder / "out.yaml")]), str(path)]


def refusal(limit, folder):
    """The seconds that it took, with Python's start, and what is wrong with it if anything is."""
    arguments, start = arguments_for(limit, folder), time.perf_counter()
    try:
        done = subprocess.run(
            [sys.executable, "-c", CAPPED, *arguments], capture_output=True, cwd=shipped(), timeout=20
        )
    except subprocess.TimeoutExpired:
        return 20, "it hangs"
    seconds, said = time.perf_counter() - start, done.stderr.decode(errors="replace")
    named = done.returncode == 1 and said.startswith(f"{arguments[-1]}:") and limit.words in said
    return seconds, "" if named and "Traceback" not in said else said[-200:] or "it was not refused"
