"""Turns a file's bytes into an upright grey picture of a workable size."""

import io
import math
import warnings

from PIL import Image, ImageOps, UnidentifiedImageError

from khufu.pictures.errors import MAX_PIXELS, PictureError

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_WORKING_PIXELS = 4_200_000
_SHORTEST_SIDE = 40
_BEHIND_CLEAR = 100
# Each scan of a progressive JPEG is a pass over the whole picture. An ordinary one has about ten.
_START_OF_SCAN, _MOST_SCANS = b"\xff\xda", 200


def decode(data: bytes) -> Image.Image:
    try:
        # Pillow warns of odd metadata, and of sizes that are refused here.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=_FORMATS) as picture,
        ):
            if picture.width * picture.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            if picture.format in ("JPEG", "MPO") and data.count(_START_OF_SCAN) > _MOST_SCANS:
                raise OSError
            picture.draft("L", None)
            ImageOps.exif_transpose(picture, in_place=True)
            grey = _grey(picture)
    except Image.DecompressionBombError:
        raise PictureError("too_many_pixels") from None
    except UnidentifiedImageError:
        raise PictureError("not_a_picture") from None
    except (OSError, SyntaxError, ValueError):
        raise PictureError("truncated") from None
    if min(grey.size) < _SHORTEST_SIDE:
        raise PictureError("no_pyramid")
    return ImageOps.scale(grey, min(1, math.sqrt(_WORKING_PIXELS / (grey.width * grey.height))))


def _grey(picture: Image.Image) -> Image.Image:
    if picture.mode == "I;16":
        return picture.point(lambda value: value / 257).convert("L")
    if not picture.has_transparency_data:
        return picture.convert("L")
    coloured = picture if picture.mode == "RGBA" else picture.convert("RGBA")
    grey = Image.new("L", picture.size, _BEHIND_CLEAR)
    grey.paste(coloured.convert("L"), mask=coloured)
    return grey
