"""Code asks a game's rules and layout, never its name, so a new game needs no new branch."""

import ast
import re
from pathlib import Path

import pytest

import khufu
from khufu.engine import GAMES

SOURCE = Path(khufu.__file__).parent
UI = Path(__file__).parents[1] / "ui"
CATALOGUE, LAYOUTS = SOURCE / "engine" / "rules.py", SOURCE / "engine" / "layouts.py"

# "pyramid" is also an area of every layout, and "triangle" a sound's wave.
NAMES = {name for rules in GAMES.values() for name in (rules.game, rules.name)} - {"pyramid", "Pyramid"}
A_WAVE = 'type: "triangle"'
_A_NAME = "|".join(map(re.escape, NAMES))
NAMES_A_GAME = re.compile(
    rf"""["'`/=](?:{_A_NAME})["'`/?&]|game\b\W{{0,3}}(?:[=!]==?|in|\[)\W{{0,3}}["']pyramid["']|GAMES\[["']"""
)
# n * (n + 1) / 2 counts the cards above a row, and place + row + 1 finds a card under another.
WORKS_OUT_A_TRIANGLE = re.compile(
    r"\b([\w.]+) \* \(\1 [+-] 1\)\)? (?://?|>>) [12]|\w \+ [\w.]*\brow \+ [12]\b|sqrt\(8 \*"
)


def code_of(path):
    """Without comments and docstrings, where a game makes a good example."""
    text = path.read_text()
    if path.suffix != ".py":
        return re.sub(r"/\*.*?\*/|(?<!\S)//[^\n]*", "", text, flags=re.DOTALL).replace(A_WAVE, "")
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


@pytest.fixture(scope="module")
def code():
    return {path: code_of(path) for path in (*SOURCE.rglob("*.py"), *UI.rglob("*.ts*"))}


def found(pattern, code, but):
    return {str(path): match[0] for path in code if path != but and (match := pattern.search(code[path]))}


def test_only_the_catalogue_names_a_game(code):
    assert found(NAMES_A_GAME, code, but=CATALOGUE) == {}
    for line in ("game == 'pyramid'", 'rules.game === "giza"', "`/play/pharaoh`", "GAMES['pyramid']"):
        assert NAMES_A_GAME.search(line)


def test_only_a_layout_works_out_a_triangle(code):
    assert found(WORKS_OUT_A_TRIANGLE, code, but=LAYOUTS) == {}
    for line in ("row * (row + 1) // 2", "(slot.row * (slot.row + 1)) / 2", "place + row + 1"):
        assert WORKS_OUT_A_TRIANGLE.search(line)
