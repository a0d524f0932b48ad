import random
import struct
import subprocess
import sys
import zlib
from contextlib import suppress

import pytest
from PIL import ExifTags, Image, ImageFile

from grouping.engine import InputError, screenshot
from grouping.engine.screenshot.picture_files import MAX_PICTURE_BYTES, open_picture
from tests.engine.screenshot.sketches import saved, sketch

SMALL = sketch().resize((60, 90))


def png_claiming(width, height):
    data = saved(SMALL)
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (saved(SMALL).ljust(MAX_PICTURE_BYTES + 1), "10 MB"),
        (png_claiming(4001, 4000), "16 million"),
        (png_claiming(10_000, 10_000), "16 million"),
        (png_claiming(60_000, 60_000), "16 million"),
        (png_claiming(1, 16_001), "16,000 on a side"),
        (saved(SMALL, "GIF"), "not a PNG"),
        (b"", "not a PNG"),
        (saved(SMALL, "JPEG") + b"\xff\xda\x00\x08" * 99, "damaged"),
    ],
    ids=["bytes", "pixels", "more", "most", "a side", "GIF", "empty", "scans"],
)
def test_refuses_before_decoding(data, cause, monkeypatch):
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda self: pytest.fail("decoded"))
    with pytest.raises(InputError, match=cause):
        open_picture(data)


@pytest.mark.filterwarnings("ignore::UserWarning")  # of damaged EXIF
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_damaged_file_is_read_or_refused_and_nothing_else(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.XResolution], exif[ExifTags.Base.Make] = 72.0, "A maker"
    data, dice = saved(SMALL, kind, exif=exif), random.Random(1)
    with pytest.raises(InputError, match="cut short"):
        open_picture(data[: len(data) // 2])
    for _ in range(300):
        damaged = bytearray(data)
        damaged[dice.randrange(len(data))] = dice.randrange(256)
        damaged[data.index(b"MM\0*") + dice.randrange(50)] = dice.randrange(13)  # in the EXIF
        with suppress(InputError):
            assert len(open_picture(bytes(damaged)).tobytes()) % 3 == 0


def test_stands_the_picture_upright_on_white():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    picture = open_picture(saved(Image.new("RGBA", (30, 20)), exif=exif))
    assert (picture.size, picture.getpixel((0, 0))) == ((20, 30), (255, 255, 255))


def test_a_phones_photo_is_decoded_at_half_its_size_and_read():
    photo = saved(sketch().resize((4284, 5712)), "JPEG")
    assert open_picture(photo).size == (2142, 2856)
    assert screenshot.read_screenshot(photo) == screenshot.read_screenshot(saved(sketch()))


def test_a_larger_photo_is_refused_with_its_own_limit():
    with pytest.raises(InputError, match="26 million"):
        open_picture(saved(Image.new("L", (6000, 4400)), "JPEG"))


def test_telemetry_is_off_before_onnxruntime_is_imported(tmp_path):
    stand_in = "import os, sys; sys.exit(os.environ.get('ORT_DISABLE_TELEMETRY', 'unset'))"
    (tmp_path / "onnxruntime.py").write_text(stand_in)
    code = (
        f"import os, sys; sys.path.insert(0, {str(tmp_path)!r});"
        "os.environ.pop('ORT_DISABLE_TELEMETRY', None);"
        "import grouping.engine.screenshot.recogniser"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).stderr.strip() == b"1"


def test_without_the_extra_says_what_to_install(monkeypatch):
    monkeypatch.setattr(screenshot, "can_read_screenshots", lambda: False)
    with pytest.raises(InputError, match=r"pip install .*\[ocr\]"):
        screenshot.read_screenshot(saved(SMALL))


def test_a_worker_loads_none_of_the_extra_until_it_gets_a_picture():
    code = (
        "import sys, django, django.test; django.setup();"
        "client = django.test.Client(SERVER_NAME='localhost');"
        "assert b'type=\"file\"' in client.get('/solve/').content;"
        "sys.exit(any(name in sys.modules for name in ('PIL', 'cv2', 'onnxruntime', 'rapidocr')))"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
