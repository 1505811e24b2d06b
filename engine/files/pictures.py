"""Pictures from outside: upright, scaled down, and with nothing of where or when they were taken."""

import io
import math
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageOps

from engine.battle import album
from engine.battle.complaint import Complaint
from engine.files.places import stamp_of

FORMATS = ("JPEG", "PNG", "WEBP")
LARGEST_PICTURE = 150 * 2**20
MOST_PIXELS = {"JPEG": 210, "MPO": 210, "PNG": 110, "WEBP": 50}
"""In millions. A JPEG is shrunk as it is read, and a WebP takes three times a PNG's memory."""
_ORIENTATION = 0x0112
_BACKING = (13, 17, 23)

# The limits above take the place of Pillow's own, which would refuse the largest phone photos.
Image.MAX_IMAGE_PIXELS = None


class BadPicture(Complaint):
    """Its words follow the picture's name."""


def read_picture(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST_PICTURE:
            raise BadPicture(f"is over {LARGEST_PICTURE // 2**20} MB, the most for a picture")
        return path.read_bytes()
    except OSError as error:
        raise BadPicture(f"cannot be read: {error.strerror}") from error


def opened(path: Path, longest: int = album.LONGEST_SIDE) -> Image.Image:
    try:
        return decoded(read_picture(path), longest)
    except BadPicture as bad:
        raise Complaint(f"{path}:1: this file {bad}") from bad


def _header(data: bytes) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(data), formats=FORMATS)
    except (OSError, ValueError, SyntaxError) as error:
        # A WebP is given its memory as it is opened, so one that is too large can fail before its size is known.
        if data[8:12] == b"WEBP":
            raise BadPicture(f"is damaged, or is over {MOST_PIXELS['WEBP']} million pixels") from error
        heic = "; it is HEIC, so export it from your phone as a JPEG" * (data[4:11] in (b"ftyphei", b"ftypmif"))
        raise BadPicture(f"is not a JPEG, PNG or WebP picture{heic}") from error
    if image.width * image.height > (most := MOST_PIXELS[image.format or "PNG"]) * 10**6:
        raise BadPicture(
            f"is {image.width:,} by {image.height:,}; such a picture may have {most} million pixels at most"
        )
    return image


def decoded(data: bytes, longest: int = album.LONGEST_SIDE) -> Image.Image:
    """In RGB, and no longer than asked."""
    image = _header(data)
    try:
        shrink = max(image.size) / longest
        image.draft("RGB", (max(1, int(image.width / shrink * 0.75)), max(1, int(image.height / shrink * 0.75))))
        image.load()
        exif = image.getexif()
        if image.mode.startswith("I"):
            image = image.convert("I").point(lambda grey: grey / 256).convert("L")
        if image.mode not in ("RGB", "RGBA") or "transparency" in image.info:
            image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image = _shrunk(image, longest)
        image.getexif()[_ORIENTATION] = exif.get(_ORIENTATION, 1)
        ImageOps.exif_transpose(image, in_place=True)
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise BadPicture("is damaged, or was not copied whole") from error
    image.info.clear()
    return image


def _shrunk(image: Image.Image, longest: int) -> Image.Image:
    """By a whole number where that is near enough, which is several times faster."""
    over = max(image.size) / longest
    factor = math.ceil(over) if over / math.ceil(over) > 0.85 else max(1, int(over))
    if image.mode == "RGBA":
        # A strip at a time, since a second copy of a large picture is too much to hold.
        flat, step = Image.new("RGB", [math.ceil(side / factor) for side in image.size], _BACKING), 64 * factor
        for top in range(0, image.height, step):
            strip = image.crop((0, top, image.width, min(top + step, image.height))).reduce(factor)
            flat.paste(strip, (0, top // factor), strip)
        image = flat
    else:
        image = image.reduce(factor)
    image.thumbnail((longest, longest), Image.Resampling.BILINEAR, None)
    return image


def kept(image: Image.Image) -> str:
    """Its name in the album."""
    file = io.BytesIO()
    image.save(file, "JPEG", quality=85)
    return album.keep(file.getvalue())


def taken_in(data: bytes, longest: int) -> str:
    """One of our own is kept as it is, so that saving it again loses nothing."""
    image = _header(data)
    plain = image.format == "JPEG" and image.mode == "RGB" and [mark for mark, _ in vars(image)["applist"]] == ["APP0"]
    if plain and max(image.size) <= longest and data.endswith(b"\xff\xd9"):
        decoded(data, 64)
        return album.keep(data)
    return kept(decoded(data, longest))


def from_file(path: Path, longest: int) -> str:
    return _from_file(path, longest, stamp_of(path))


@lru_cache(maxsize=256)
def _from_file(path: Path, longest: int, stamp: object) -> str:
    return taken_in(read_picture(path), longest)
