"""Pictures and Universal VTT files, made on the spot."""

import base64
import io
import json

import pygame
from PIL import Image

from engine.files.library import Library
from engine.files.work import Leaf

RED, GREEN, BLUE, YELLOW = QUARTERS = (220, 30, 30), (30, 200, 30), (30, 30, 220), (230, 230, 30)
"""Clockwise from the top left."""


def quartered(size=(200, 200)):
    image, (x, y) = Image.new("RGB", size), (size[0] // 2, size[1] // 2)
    for colour, (left, top) in zip(QUARTERS, ((0, 0), (x, 0), (x, y), (0, y)), strict=True):
        image.paste(colour, (left, top, left + x, top + y))
    return image


def encoded(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def quarters_of(image):
    """The nearest of the four colours, in the middle of each quarter."""
    image = Image.open(io.BytesIO(image)) if isinstance(image, bytes) else image
    places = ((0.25, 0.25), (0.75, 0.25), (0.75, 0.75), (0.25, 0.75))
    found = (image.convert("RGB").getpixel((x * image.width, y * image.height)) for x, y in places)
    return tuple(
        next((each for each in QUARTERS if max(abs(a - b) for a, b in zip(each, pixel, strict=True)) < 40), pixel)
        for pixel in found
    )


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def vtt(**changes):
    """A room with a door and a pillar, on a map that was cropped at (2, 1)."""
    content = {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 2, "y": 1}, "map_size": {"x": 20, "y": 15.5}, "pixels_per_grid": 10},
        "line_of_sight": [points((8, 6), (6, 6), (6, 11), (12, 11), (12, 6), (10, 6)), points((20, 8), (30, 8))],
        "objects_line_of_sight": [points((15, 7), (17, 7), (17, 9), (15, 9), (15, 7.004))],
        "portals": [
            {"position": {"x": 0, "y": 0}, "bounds": points((8, 6), (10, 6)), "closed": True},
            {"position": {"x": 0, "y": 0}, "bounds": points((3, 8), (3, 9)), "closed": False},
        ],
        "image": base64.b64encode(encoded(quartered())).decode(),
    } | changes
    return json.dumps({key: value for key, value in content.items() if value is not None}, indent=1)


def changed(work, index=0, **changes):
    leaves = list(work.leaves)
    keys = {key: value for key, value in {**leaves[index].keys, **changes}.items() if value is not None}
    leaves[index] = Leaf(keys, leaves[index].slot)
    work.become(tuple(leaves))
    return work


def shipped_unit(name):
    return Library().find(name, "jern", "pilot", "jags")


def drop(player, path):
    player.send(pygame.DROPFILE, file=str(path))


def ctrl(player, letter):
    player.key(ord(letter), pygame.KMOD_CTRL)
