"""A battle, or a part of one, as a GIF. Frames are written as they are made, so a long one takes no more memory."""

from collections.abc import Iterator
from typing import BinaryIO

import pygame
from PIL import GifImagePlugin, Image, ImageChops
from pygame import FRect, Surface

from engine.battle.events import Event
from engine.battle.fog import as_seen
from engine.battle.history import History
from engine.battle.state import State
from engine.board.geometry import scaled
from engine.draw import theme
from engine.draw.camera import Camera
from engine.draw.effects import BEAM, BLADE
from engine.draw.pen import Pen
from engine.draw.showing import Showing, paint_caption
from engine.draw.stage import Stage

FRAME, HOLD = 80, 1500
"""Milliseconds."""
SIZE, SPEED = 640, 2.0
CAPTION = 52
CLEAR = 255
"""The place in the palette that no colour takes."""


def film(
    file: BinaryIO, history: History, steps: range, longest: int, speed: float, viewer: str | None
) -> Iterator[int]:
    """Writes as it is run, and yields after each frame how many of the steps are done."""
    stage = Stage(history.states[steps.start], viewer)
    camera = _Camera(stage, longest)
    reel = _Reel(file, camera.shot(), _palette(camera, history.states[steps.stop]))
    spare = 0.0
    for done, step in enumerate(history.steps[steps.start : steps.stop]):
        stage.play(step.events)
        spare = stage.tick(spare)
        while stage.queue:
            reel.add(camera.shot(), FRAME)
            spare = stage.tick(speed * FRAME / 1000)
            yield done
        camera.told = next((seen for e in step.events[::-1] if (seen := as_seen(e, viewer)).title), camera.told)
    reel.add(camera.shot(), HOLD)
    file.write(b";")
    yield len(steps)


class _Camera:
    def __init__(self, stage: Stage, longest: int) -> None:
        table, scale = stage.state.table, max(0.6, longest / 720)
        across, down = scaled((table.width, table.depth), longest / max(table.width, table.depth))
        self.pen = Pen(Surface((round(max(across, longest * 0.6)), round(down + CAPTION * scale)), depth=32), scale)
        self.view = Camera.fitting(table, FRect(0, 0, self.pen.bounds.w, down / scale))
        self.stage, self.showing = stage, Showing()
        self.told: Event | None = None

    def shot(self, stage: Stage | None = None) -> Image.Image:
        stage, pen = stage or self.stage, self.pen
        if stage.queue and stage.event.title and stage.beat()[0] != "dice":
            self.told = stage.event
        self.showing.paint(pen, self.view, stage)
        paint_caption(pen, FRect(0, pen.bounds.h - CAPTION, pen.bounds.w, CAPTION), stage.state, self.told)
        return Image.frombytes("RGB", pen.surface.size, pygame.image.tobytes(pen.surface, "RGB"))


def _palette(camera: _Camera, last: State) -> Image.Image:
    """One for every frame: the table's own colours, and those of all that may come to be drawn on it."""
    first, final = camera.shot(), camera.shot(Stage(last, camera.stage.viewer))
    both = Image.new("RGB", (first.width, 2 * first.height))
    both.paste(first)
    both.paste(final, (0, first.height))
    inks = (*theme.side_colours(last.sides).values(), theme.GOLD, theme.GOOD, theme.ALARM, theme.WHITE, theme.VIOLET)
    shades = [theme.mix(ink, theme.NIGHT, share / 6) for ink in (*inks, BEAM, BLADE) for share in range(6)]
    found = both.quantize(CLEAR - len(shades), Image.Quantize.MEDIANCUT).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette([*(value for shade in shades for value in shade), *found][: 3 * CLEAR])
    return palette


class _Reel:
    """Pillow's own `save` keeps every frame until the end, so this uses its frame-by-frame encoder."""

    def __init__(self, file: BinaryIO, first: Image.Image, palette: Image.Image) -> None:
        self.file, self.palette, self.last = file, palette, first
        whole = self._indexed(first)
        whole.putpalette([*(palette.getpalette() or []), *[0] * 768][:768])
        file.writelines(GifImagePlugin.getheader(whole, info={"loop": 0})[0])
        file.writelines(GifImagePlugin.getdata(whole, duration=HOLD // 2, disposal=1))

    def _indexed(self, picture: Image.Image) -> Image.Image:
        return picture.quantize(palette=self.palette, dither=Image.Dither.NONE)

    def add(self, picture: Image.Image, milliseconds: int) -> None:
        changed = ImageChops.difference(picture, self.last)
        box = changed.getbbox() or (0, 0, 1, 1)
        part = self._indexed(picture.crop(box))
        # What is the same is left see-through, which packs far smaller.
        red, green, blue = changed.crop(box).split()
        same = ImageChops.lighter(ImageChops.lighter(red, green), blue).point([255] + [0] * 255)
        part.paste(CLEAR, mask=same)
        self.file.writelines(
            GifImagePlugin.getdata(part, box[:2], duration=milliseconds, disposal=1, transparency=CLEAR)
        )
        self.last = picture
