"""The style sheets name no side and no word, so that a page can be mirrored and translated."""

import re
from pathlib import Path

SHEETS = Path(__file__).parents[2] / "ui"
DECLARATIONS = [
    (sheet.name, name, value)
    for sheet in sorted(SHEETS.rglob("*.css"))
    for name, value in re.findall(
        r"^ +([a-z-]+):\s+([^;{]+);", sheet.read_text(encoding="utf-8"), re.MULTILINE
    )
]
# A phone's notch stays where it is, whatever the language.
EXCEPTIONS = [("base.css", "padding", "0 env(safe-area-inset-right) 0 env(safe-area-inset-left)")]


def parts_of(value):
    """A shorthand's values, each with its brackets closed."""
    parts = []
    for word in value.split():
        if parts and parts[-1].count("(") > parts[-1].count(")"):
            parts[-1] += word
        else:
            parts.append(word)
    return parts


def takes_a_side(name, value):
    parts = parts_of(value)
    if name == "border-radius" and "/" not in parts:
        top_left, top_right, bottom_right, bottom_left = (
            (parts * 4)[:4] if len(parts) != 3 else [*parts, parts[1]]
        )
        return (top_left, bottom_left) != (top_right, bottom_right)
    if re.fullmatch(r"(scroll-)?(margin|padding)|inset|border-(width|style|color)", name) and len(parts) == 4:
        return parts[1] != parts[3]
    return bool({"left", "right"} & {*name.split("-"), *parts})


def test_no_style_takes_the_left_or_the_right():
    assert [each for each in DECLARATIONS if takes_a_side(*each[1:])] == EXCEPTIONS


def test_no_style_holds_words():
    contents = [value for _, name, value in DECLARATIONS if name == "content"]

    assert '""' in contents
    assert [value for value in contents if re.match(r'"[^"]*\w', value)] == []
