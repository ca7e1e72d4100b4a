"""The kinds of file that are read, and those that are refused."""

import pickle
import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image

from khufu.pictures import MAX_BYTES, PictureError, read_picture
from tests.support.screenshots import Look, played, saved, screenshot, shown_by

LOOK = Look((480, 520), 56)


def on_its_side(picture):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(picture.rotate(90, expand=True), "JPEG", exif=exif)


def without_a_table(picture):
    """What lies under a clear pixel must not show: here it is stripes."""
    pixels = np.array(picture.convert("RGBA"))
    is_table = (pixels[..., :3] == LOOK.table).all(axis=2)
    pixels[is_table] = 0
    pixels[::3][is_table[::3]] = (255, 255, 255, 0)
    return saved(Image.fromarray(pixels))


FILES = {
    "a poor JPEG": lambda picture: saved(picture, "JPEG", quality=40, progressive=True),
    "CMYK": lambda picture: saved(picture.convert("CMYK"), "JPEG"),
    "turned by EXIF": on_its_side,
    "WebP": lambda picture: saved(picture, "WEBP"),
    "GIF": lambda picture: saved(picture, "GIF"),
    "BMP": lambda picture: saved(picture, "BMP"),
    "a palette with a clear colour": lambda picture: saved(picture.quantize(32), transparency=31),
    "16 bits": lambda picture: saved(Image.fromarray(np.array(picture.convert("L"), np.uint16) * 257)),
    "alpha": without_a_table,
}


def code_for(data):
    with pytest.raises(PictureError) as refusal:
        read_picture(data)
    return refusal.value.code


@pytest.fixture(scope="module")
def picture():
    return screenshot(played(1), LOOK)


@pytest.mark.parametrize("kind", FILES)
def test_ordinary_files_are_read(kind, picture):
    assert read_picture(FILES[kind](picture)).pyramid == shown_by(played(1))[0]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP"])
def test_half_a_file_is_truncated(kind, picture):
    data = saved(picture, kind)
    assert code_for(data[: len(data) // 2]) == "truncated"


def test_other_files_are_not_pictures(picture):
    files = [b"", b"9 3 7 A", b"<svg/>", saved(picture, "TIFF"), saved(picture, "EPS")]
    assert {code_for(data) for data in files} == {"not_a_picture"}


def test_too_many_bytes():
    assert code_for(bytes(MAX_BYTES + 1)) == "too_large"


@pytest.mark.parametrize("side", [5001, 10_000, 100_000])
def test_the_pixels_are_counted_before_any_is_decoded(side):
    tiny = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", side, side) + tiny[24:29]
    assert (
        code_for(tiny[:12] + header + struct.pack(">I", zlib.crc32(header)) + tiny[33:]) == "too_many_pixels"
    )


def test_a_jpeg_of_endless_scans_is_damaged(picture):
    data = saved(picture, "JPEG", progressive=True)
    last_scan = data[data.rindex(b"\xff\xda") : -2]
    assert code_for(data[:-2] + last_scan * 300 + data[-2:]) == "truncated"


def test_a_refusal_can_come_back_from_a_worker():
    error = pickle.loads(pickle.dumps(PictureError("truncated")))
    assert (error.code, str(error)) == ("truncated", "The picture is damaged or incomplete.")
