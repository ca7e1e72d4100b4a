"""The chapters' art, and what the browser and the server each know of it."""

import re
from pathlib import Path
from typing import get_args

import pytest

from khufu.coach.dealing.journey import CHAPTERS, shipped_levels
from khufu.server.preferences import Preferences

UI = Path(__file__).parents[2] / "ui"
ART = UI / "art/chapters"
REWARDS = (UI / "device/rewards.ts").read_text()


def test_each_chapter_has_its_town_its_last_level_and_its_art():
    assert re.findall(r'\bt\("(.+?)"\)', REWARDS) == [str(chapter.town) for chapter in CHAPTERS]
    numbers = range(1, len(CHAPTERS) + 1)
    assert [shipped_levels()[10 * number - 1]["chapter"] for number in numbers] == list(numbers)
    _, *backs = get_args(Preferences.model_fields["card_back"].annotation)
    assert f"card_back: {backs}" in REWARDS
    wanted = {f"chapter-{n}-scenery.svg" for n in numbers} | {f"chapter-{n}-back.svg" for n in backs}
    assert {path.name for path in ART.iterdir()} == wanted
    assert set(re.findall(r"chapter-[\w-]+\.svg", (UI / "shell/scenery.css").read_text())) == wanted


def _channels(colour):
    return [channel / 255 for channel in bytes.fromhex(colour[1:])]


def _luminance(channels):
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


@pytest.mark.parametrize("theme", ["night", "oasis", "day"])
def test_text_reads_over_every_colour_of_every_scenery(theme):
    themes = (UI / "shell/themes.css").read_text()
    blocks = re.findall(rf'\[data-theme(?:="{theme}")?\] {{(.+?)}}', themes, re.DOTALL)
    token = dict(re.findall(r"--([\w-]+): ([^;]+);", "".join(blocks)))
    dusk, haze = float(token["dusk"]), float(token["haze"])
    colours = {
        each for path in ART.glob("*scenery.svg") for each in re.findall(r"#[\da-f]{6}", path.read_text())
    }
    assert colours
    for colour in colours:
        layers = zip(_channels(colour), _channels(token["horizon"]), strict=True)
        seen = _luminance([haze * dusk * over + (1 - haze) * under for over, under in layers])
        for text in ("text", "muted", "accent"):
            dark, light = sorted([seen, _luminance(_channels(token[text]))])
            assert (light + 0.05) / (dark + 0.05) >= 4.5, (colour, text)
