"""Every call that makes a message can be extracted, and fills it in."""

import ast
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest
from jinja2 import Environment, nodes

from scripts.extract_messages import CATALOGUE, text_of
from tests.support.catalogues import messages

ROOT = Path(__file__).parents[2]
KEYS_TAKEN = {"Message": 1, "Plural": 2, "t": 1, "tn": 2, "tParts": 1}
STRING = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*\'"""


class Call(NamedTuple):
    file: str
    keys: tuple
    """None stands for one that is not a literal."""
    names: set | None
    """None where the values are not written out in the call."""


def sources(folder, pattern):
    for path in sorted((ROOT / folder).rglob(pattern)):
        yield path.relative_to(ROOT).as_posix(), path.read_text(encoding="utf-8")


def python_calls():
    for file, text in sources("src", "*.py"):
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in ("Message", "Plural"):
                keys = node.args[: KEYS_TAKEN[node.func.id]]
                names = {keyword.arg for keyword in node.keywords}
                literals = tuple(key.value if isinstance(key, ast.Constant) else None for key in keys)
                yield Call(file, literals, None if None in names else names)


def template_calls():
    for file, text in sources("src", "*.html"):
        for node in Environment().parse(text).find_all(nodes.Call):
            if isinstance(node.node, nodes.Name) and node.node.name in KEYS_TAKEN:
                keys = node.args[: KEYS_TAKEN[node.node.name]]
                literals = tuple(key.value if isinstance(key, nodes.Const) else None for key in keys)
                yield Call(file, literals, {keyword.key for keyword in node.kwargs})


def listed_in(code):
    """What commas part, from the opening bracket that `code` starts with to its closing one."""
    items, depth = [""], 0
    for token in re.finditer(f"{STRING}|.", code, re.DOTALL):
        depth -= token[0] in (")", "]", "}")
        if depth == 0 and token.start():
            break
        if depth == 1 and token[0] == ",":
            items.append("")
        elif depth:
            items[-1] += token[0]
        depth += token[0] in ("(", "[", "{")
    return [item.strip() for item in items if item.strip()]


def without_jsx(text):
    """A tag among a call's values would hide where each of them ends."""
    command = [ROOT / "node_modules/.bin/esbuild", "--loader=tsx", "--charset=utf8"]
    return subprocess.check_output(command, input=text, encoding="utf-8")


def script_calls():
    """Read without Babel's lexer, so as to notice a call that it misses."""
    components = [(file, without_jsx(text)) for file, text in sources("ui", "*.tsx")]
    assert components
    for file, text in [*sources("ui", "*.ts"), *components]:
        code = re.sub(r"/\*.*?\*/|(?<!\S)//[^\n]*", "", text, flags=re.DOTALL)
        for call in re.finditer(r"(?<!function )\b(t|tn|tParts)(?=\()", code):
            arguments, taken = listed_in(code[call.end() :]), KEYS_TAKEN[call[1]]
            keys = tuple(
                ast.literal_eval(key) if re.fullmatch(STRING, key) else None for key in arguments[:taken]
            )
            values = "".join(arguments[2 * taken - 1 :]) or "{}"
            written_out = values.startswith("{") and not any(each[0] == "." for each in listed_in(values))
            names = {each.partition(":")[0] for each in listed_in(values)} if written_out else None
            yield Call(file, keys, names)


@pytest.fixture(scope="module", params=[python_calls, template_calls, script_calls])
def calls(request):
    found = list(request.param())
    assert found
    return found


def test_the_catalogue_holds_what_extraction_finds():
    assert CATALOGUE.read_text(encoding="utf-8") == text_of(messages()).decode(), "Run `make messages`."


def test_every_key_is_a_literal(calls):
    # The first says a name that GAMES gave as a literal, and the second a key that was stored.
    # tests/coach/test_puzzles.py holds the stored keys against the catalogue.
    allowed = {"src/khufu/engine/rules.py", "src/khufu/coach/dealing/puzzles.py"}
    assert {call.file for call in calls if None in call.keys} <= allowed


def test_extraction_finds_every_call(calls):
    def is_found(call):
        entry = messages().get(call.keys[0])
        keys = entry and (entry.id if entry.pluralizable else (entry.id,))
        return keys == call.keys and (call.file, 0) in entry.locations

    assert [call for call in calls if None not in call.keys and not is_found(call)] == []


def test_every_call_gives_just_the_values_of_its_placeholders(calls):
    def fits(call):
        counted = {"count"} if len(call.keys) == 2 else set()
        return set(re.findall(r"\{(\w+)\}", "".join(call.keys))) | counted == call.names | counted

    assert [
        call for call in calls if None not in call.keys and call.names is not None and not fits(call)
    ] == []
