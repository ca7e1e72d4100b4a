"""The protocol is typed once, in Python. The browser's types and docs/reference/protocol.md follow it."""

import re
from pathlib import Path
from typing import get_args

import pytest

from khufu.common import timeouts
from khufu.common.refusals import RefusalCode
from khufu.live.outgoing import ViewMessage
from khufu.server.http.errors import STATUS
from khufu.tables.view_types import BoardView, RoundView
from scripts.browser_types import FROM_CLIENT, FROM_SERVER, UI, fields_of, generated, shapes_in

PAGE = (Path(__file__).parent.parent / "docs/reference/protocol.md").read_text(encoding="utf-8")
SOCKET = PAGE[PAGE.index("## Commands") :]
"""What comes before is about HTTP."""
TABLED = {"Field": ViewMessage, "Round field": RoundView, "Board field": BoardView}
ON_A_BOARD = {"round", "after", "ms"}
"""Told once, beside the table of the commands on a board."""


def names_in(cell):
    return set(re.findall(r"`(\w+)`", cell))


def rows_under(heading):
    """The cells of every table whose first column has this heading."""
    bodies = re.findall(rf"^\| {heading} \|.*\n\|---.*\n((?:\|.*\n)+)", SOCKET, re.MULTILINE)
    return [row.split("|")[1:] for body in bodies for row in body.splitlines()]


def documented_messages():
    """Fields by type, from the tables and from examples such as `{type: "ack", id}`."""
    rows = [(kind, names_in(fields)) for kinds, fields, *_ in rows_under("Type") for kind in names_in(kinds)]
    examples = re.findall(r'`\{type: "(\w+)"([\w,\s]*)\}`', SOCKET)
    return dict(rows) | {kind: set(re.findall(r"\w+", fields)) for kind, fields in examples}


def types_of(message):
    return get_args(fields_of(message)["type"].hint)


def test_the_browsers_types_are_fresh():
    written = {path: path.read_text(encoding="utf-8") for path in UI.rglob("protocol.ts")}
    assert written == generated(), "Run `python -m scripts.browser_types`."


def test_every_message_is_documented_and_no_other():
    typed = {kind for message in (*FROM_CLIENT, *FROM_SERVER) for kind in types_of(message)}
    assert set(documented_messages()) == typed


@pytest.mark.parametrize(
    "message",
    [message for message in (*FROM_CLIENT, *FROM_SERVER) if message not in TABLED.values()],
    ids=lambda message: "/".join(types_of(message)),
)
def test_a_message_has_the_documented_fields(message):
    typed = set(fields_of(message)) - {"type"}
    documented = set().union(*(documented_messages()[kind] for kind in types_of(message)))
    if message in FROM_CLIENT:
        typed.discard("id")
    if "after" in typed:
        documented |= ON_A_BOARD & names_in(SOCKET.partition("### On a board")[2].partition("\n#")[0])
    assert documented == typed


@pytest.mark.parametrize("heading", TABLED)
def test_a_table_lists_the_fields_of_its_type(heading):
    documented = [name for cell, *_ in rows_under(heading) for name in names_in(cell)]
    assert sorted(documented) == sorted(set(fields_of(TABLED[heading])) - {"type"})


def test_the_smaller_objects_are_spelled_out_and_no_others():
    documented = {frozenset(re.findall(r"\w+", each)) for each in re.findall(r"\{([\w,\s]+)\}", SOCKET)}
    smaller = set(shapes_in(*FROM_SERVER)) - {*FROM_SERVER, *TABLED.values()}
    assert documented == {frozenset(fields_of(shape)) for shape in smaller}


def test_every_refusal_code_is_listed_with_its_status():
    listed = [
        (code, int(status.strip() or 400))
        for codes, status, *_ in rows_under("Code")
        for code in names_in(codes)
    ]
    assert sorted(listed) == [(code, STATUS.get(code, 400)) for code in sorted(get_args(RefusalCode))]


def test_every_timeout_is_listed_with_its_length():
    listed = {
        name.strip().upper().replace(" ", "_"): int(seconds) for name, seconds, *_ in rows_under("Timeout")
    }
    assert listed == {name: seconds for name, seconds in vars(timeouts).items() if name.isupper()}
