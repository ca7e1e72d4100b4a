"""Every way of typing a deal reads as that deal, and everything else is refused with its cause and line."""

import codecs
import io
import random
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from khufu import Deal, DealError, View
from khufu.engine import LAST_DEAL
from khufu.engine.notation import read, read_file

DEAL = Deal.numbered(1)
CODES = list(DEAL.codes)
RANKS = [code[0] for code in CODES]
PYRAMID = (1, 2, 3, 4, 5, 6, 7, 24)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def read_deals(text):
    return list(read_file(io.BufferedReader(io.BytesIO(text if isinstance(text, bytes) else text.encode()))))


def line(cards):
    return " ".join(cards)


def rows(cards, sizes=PYRAMID):
    cards = iter(cards)
    return "\n".join(line(islice(cards, size)) for size in sizes)


def labelled_rows(cards, sizes):
    return "\n".join(f"Row {at}: {row}" for at, row in enumerate(rows(cards, sizes).splitlines(), 1))


def upside_down(text):
    return "\n".join(reversed(text.splitlines()))


TRIPEAKS = (3, 6, 9, 10, 24)
ROWS, STOCK = rows(CODES, PYRAMID[:7]), line(CODES[28:])
COLUMNS = "\n".join(line(CODES[28 + column :: 8]) for column in range(8))


def swapped(cards, slot, card):
    return [*cards[:slot], card, *cards[slot + 1 :]]


def typed_somehow(deal, pick):
    """The deal in a random mix of the forms that the rules promise, and whether it has suits."""
    suits = pick.choice(["cdhs", "♣♦♥♠", "♧♢♡♤", [suit + "\ufe0f" for suit in "♣♦♥♠"], [""] * 4])
    between = pick.choice([" ", "  ", "\t", ",", ", ", ";", " ; ", "\xa0", ""])
    names = dict(enumerate("A23456789TJQK", 1)) | {10: pick.choice(["10", "T", "0"])}
    if between and pick.random() < 0.3:
        names |= {1: "1", 11: "11", 12: "12", 13: "13"}
    around = pick.choice(["{}", "{}", '"{}"', "'{}'", "[{}]", "“{}”"])
    case = pick.choice([str, str.lower, str.upper, str.swapcase])
    cards = iter(around.format(case(names[rank] + suits["cdhs".index(suit)])) for rank, suit in deal.cards)
    shape = pick.choice(
        [
            [("", 52)],
            [("", 13)] * 4,
            [("", 1)] * 52,
            [("", size) for size in PYRAMID],
            [("Pyramid: ", 28), ("Stock: ", 24)],
            [("Pyramid:\n", 1), *(("", size) for size in range(2, 8)), ("Reserve: ", 7), ("STOCK\n", 17)],
            [*((f"Row {size}: ", size) for size in range(1, 8)), ("Stock (top card first): ", 24)],
        ]
    )
    brackets = pick.choice(["{}", "{}", "[{}],", "({})", '"{}"'])
    lines = pick.choice([[], ["Deal 617"], ["A game that I lost", "=====", ""], ["# 7h 7h"], ["Deal: 7"]])
    for label, size in shape:
        indent, comment = " " * pick.randrange(4), pick.choice(["", "", " ", "  # as 7h: not this", "\n"])
        lines.append(indent + label + brackets.format(between.join(islice(cards, size))) + comment)
    text = "\n".join(lines).replace("\n", pick.choice(["\n", "\r\n", "\r"]))
    mark, encoding = pick.choice(
        [
            (b"", "utf-8"),
            (codecs.BOM_UTF8, "utf-8"),
            (codecs.BOM_UTF16_LE, "utf-16-le"),
            (codecs.BOM_UTF16_BE, "utf-16-be"),
        ]
    )
    return mark + text.encode(encoding), bool(suits[0])


def test_every_mix_of_forms_reads_as_the_same_deal():
    for seed in range(1, 1501):
        deal = Deal.numbered(seed)
        data, has_suits = typed_somehow(deal, random.Random(seed))
        [reading] = read_deals(data)
        assert reading.problem is None, data
        assert (
            Deal.from_reading(reading) == deal
            if has_suits
            else Deal.from_reading(reading).ranks == deal.ranks
        ), data


@pytest.mark.parametrize(
    "text",
    [
        f"Pyramid: {line(CODES[:28])} Stock: {line(CODES[28:])}",
        f'{{"pyramid": {CODES[:28]}, "stock": {CODES[28:]}}}',
        f"Pyramid,{','.join(CODES[:28])},,\nStock,{','.join(CODES[28:])},,,,,,",
        f"Pyramid\nMy best game yet\n{rows(CODES[:28])}\nStock (24)\n{line(CODES[28:])}",
        f"Pyramid, deal 7\nSaved on 2026-03-01 at 12:30\n{rows(CODES)}",
        f"Deal 1: {line(CODES)}",
        f"1: {line(CODES)}",
        f"1. {line(CODES)}",
        f"1\t{line(CODES)}",
        f"617\n{rows(CODES)}",
        f"Jack\n{rows(CODES)}",
        f"Колода 5\n{rows(CODES)}",
        f"```\n{rows(CODES)}\n```",
        rows(CODES, (1, 2, 3, 4, 5, 6, 31)),
        rows(CODES, (51, 1)),
        rows(CODES, (10, 10, 8, 12, 12)),
        rows(CODES, (27, 25)),
        line(CODES).encode("utf-16-le"),
        line(code[::-1] for code in CODES),
        "".join(code[::-1] for code in CODES),
        f"Deck: {line(CODES)}",
        f"Deck (52 cards)\n{rows(CODES)}",
        f"Deck: 52 cards\n{rows(CODES)}",
        f"{ROWS}\nStock 24\n{STOCK}",
        f"{ROWS}\nStock: 24 cards\n{STOCK}",
        f"Deck 5\nDraw 3\nDate: 2026-03-01\n{line(CODES)}",
        f"Deck:\n{rows(CODES)}",
        f"{STOCK}\n{line(CODES[:28])}",
        f"{STOCK}\n{upside_down(ROWS)}",
        f"{upside_down(ROWS)}\n{STOCK}",
        f"{STOCK}\n{ROWS}".replace("\n", " / "),
        f"{STOCK}\n\n{line(CODES[:28])}".replace(" ", "\n"),
        str([row.split() for row in [STOCK, *ROWS.splitlines()]]),
        f"Stock: {STOCK}\nPyramid: {line(CODES[:28])}",
        f"Deck: {STOCK}\n{ROWS}",
        f"Draw pile\n{rows(CODES[28:], (12, 12))}\n{ROWS}",
        f"{upside_down(labelled_rows(CODES, PYRAMID[:7]))}\n{STOCK}",
        labelled_rows(upside_down(ROWS).split(), PYRAMID[6::-1]) + f"\nTalon: {STOCK}",
        f"{line(CODES[:28])}\nStock: {line(CODES[35:])}\nReserve: {line(CODES[28:35])}",
        f"{ROWS}\nColumns:\n{COLUMNS}",
        ROWS + "".join(f"\nColumn {at + 1}: {line(CODES[28 + at :: 8])}" for at in reversed(range(8))),
        line(f"\x1b[1;31m{code}\x1b[0m" for code in CODES),
        line(CODES).replace("h", "❤\ufe0f"),
        "".join(chr(ord(letter) + 0xFEE0) for letter in ",".join(CODES)),
        "\ufeff" + line(CODES) + "\r\n\x1a",
        ("# Café\n" + line(CODES)).encode("cp1252"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_other_forms_that_leave_no_doubt(text):
    assert Deal.parse(text) == DEAL


def test_ranks_alone_take_their_suits_as_they_come():
    deal = Deal.parse("".join(RANKS))
    assert [card.suit for card in deal.cards if card.rank == 11] == list("cdhs")
    assert deal.ranks == DEAL.ranks


@pytest.mark.parametrize("text", ["617", " 617\n", "#617", "Deal 617", "deal #617", '"617"', "Mine\n0617"])
def test_a_number_is_that_numbered_deal(text):
    assert Deal.parse(text).number == 617


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "There is no deal here"),
        ("# only a comment\n\n", "There is no deal here"),
        ("banana", "Line 1 has “banana”"),
        ("0", "from 1 to 2147483647"),
        ("-5", "from 1 to 2147483647"),
        ("1.5", "from 1 to 2147483647"),
        ("1,000", "in digits alone, not “1,000”"),
        (str(LAST_DEAL + 1), "not 2147483648"),
        ("1\n2", "line 2: a second deal starts here"),
        (line(CODES[:51]), "There are 51 cards instead of 52, and 6h is missing."),
        (line([*CODES, "7h"]), "53 cards instead of 52, and 7h appears twice (see the 7h at cards 6 and 53)"),
        (line(swapped(CODES, 39, "7h")), "7h appears twice, and 7d is missing"),
        (
            rows(swapped(CODES, 39, "7h")),
            "line 8: 7h appears twice, and 7d is missing (see the 7h on lines 3",
        ),
        (line(swapped(RANKS, 3, "7")), "7 appears 5 times, and one J is missing"),
        (rows(swapped(CODES, 4, "5x")), "line 3: “5x” is not a card"),
        (rows(swapped(CODES, 0, "Jx")), "line 1: “Jx” is not a card"),
        (rows(swapped(CODES, 4, "joker")), "line 3: “joker” is not a card"),
        (line(swapped(RANKS, 3, "14")), "“14” is not a card"),
        ("".join(swapped(CODES, 30, "Zz")), "“Zz” is not a card (card 31 on the line)"),
        ("-".join(CODES), "“-” is not a card"),
        ("".join(RANKS).replace("Q", "12"), "11, 12 and 13 need a space or a comma"),
        (line(swapped(CODES, 3, "J")), "J (card 4) has no suit"),
        (line(swapped(RANKS, 3, "Jc")), "Jc (card 4) has a suit"),
        (rows(swapped(CODES, 4, "")), "line 3: row 3 of the pyramid needs 3 cards, not 2; there are 51"),
        (rows(CODES, (1, 2, 4, 3, 5, 6, 7, 24)), "line 3: row 3 of the pyramid needs 3 cards, not 4"),
        (f"Stock:\n{line(CODES[28:] + CODES[:28])}", "line 1: every card here belongs to another part"),
        (f"{line(CODES[:27])}\nStock: {line(CODES[27:])}", "line 1: the pyramid holds 28 cards, not 27"),
        (f"{line(CODES[:50])}\nWaste: {line(CODES[50:])}", "This is a position, not a deal"),
        (f"{line(CODES[:49])}\nColumn 8: {line(CODES[49:])}", "line 2: give the columns as 8 lines of 3"),
        (line(CODES[:28]), "28 cards instead of 52. If you have not seen the stock, add Stock: ?*24."),
        (line(swapped(CODES, 3, "cJ")), "“cJ” has its suit on the other side"),
        (rows(CODES, TRIPEAKS), "line 1: rows of 3, 6, 9, 10 and 24 cards are no pyramid"),
        (rows(CODES, TRIPEAKS).replace("\n", "; "), "Rows of 3, 6, 9, 10 and 24 cards are no pyramid"),
        (f"[{rows(CODES, TRIPEAKS)}]".replace("\n", "], ["), "Rows of 3, 6, 9, 10 and 24 cards"),
        (line(rows(RANKS, TRIPEAKS).replace(" ", "").split()), "Rows of 3, 6, 9, 10 and 24 cards"),
        (labelled_rows(CODES, [7] * 4) + f"\nStock: {line(CODES[28:])}", "rows of 7, 7, 7 and 7 cards"),
        (f"{ROWS}\nStock (bottom card first): {line(CODES[28:])}", "give the stock from its top card"),
        (rows(CODES) + "\n\n" + rows(CODES), "line 10: a second deal starts here"),
        (line(CODES * 2), "There are 104 cards"),
        (rows(CODES) + "\nGood luck", "line 9: “Good luck” is not cards"),
        (line(card.label for card in DEAL.cards).encode("cp1252", "replace"), "save as UTF-8"),
        ("7h " * 2000, "at most 4,000 characters"),
        ("7h\n" * 3000, "within 2,000 lines or 100,000 characters"),
        ("7h 8d \x1b9d", "“\\x1b9d” is not a card"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(DealError) as refusal:
        Deal.parse(text)
    assert message in str(refusal.value)


def test_one_bad_deal_leaves_the_others_in_their_order():
    lines = ["My deals", "", str(DEAL), line(swapped(CODES, 39, "7h")), "2  # easy", "oops", "0", line(RANKS)]
    readings = read_deals("\n".join(lines))
    assert [reading.line for reading in readings] == [3, 4, 5, 6, 7, 8]
    assert [bool(reading.problem) for reading in readings] == [False, True, False, True, True, False]
    assert str(readings[1].problem).startswith("line 4: 7h appears twice, and 7d is missing")
    assert [Deal.from_reading(readings[0]), Deal.from_reading(readings[2])] == [DEAL, Deal.numbered(2)]


@pytest.mark.parametrize(
    "numbers", [[7], [1, 2], range(1, 14), range(1, 31), range(1, 53), [1] * 52, [5, 617]]
)
@pytest.mark.parametrize("form", ["{}", "Deal {}", '"{}",'])
def test_deal_numbers_one_a_line(numbers, form):
    assert [each.number for each in read_deals("\n".join(map(form.format, numbers)))] == list(numbers)


def test_a_damaged_byte_spoils_only_its_own_line():
    for damage in (b"\0", b"\xff"):
        readings = read_deals(b"\n".join([str(DEAL).encode(), str(DEAL).encode() + damage, b"2"]))
        assert [bool(reading.problem) for reading in readings] == [False, True, False]


def test_a_column_of_ranks_with_one_missing_is_not_taken_for_deal_numbers():
    [reading] = read_deals("\n".join(map(str, DEAL.ranks[:51])))
    assert "one 6 is missing" in str(reading.problem)


def test_a_bad_deal_keeps_what_was_understood():
    typed = read(rows(swapped(CODES, 4, "5x"))).typed
    assert (len(typed), typed[3], typed[4], typed[5]) == (52, (11, "c"), None, (7, "h"))


@seeded
@given(st.integers(1, LAST_DEAL), st.integers(0, 51), st.sampled_from(["", "7h", "7h 7h", "x", "7"]))
def test_a_changed_card_is_never_passed_over(number, slot, typo):
    codes = list(Deal.numbered(number).codes)
    if codes[slot] != typo:
        for text in (line(swapped(codes, slot, typo)), rows(swapped(codes, slot, typo))):
            assert read(text).problem


def test_mangled_files_give_a_deal_or_one_printable_line():
    pick, outcomes = random.Random(5), Counter()
    scraps = [*"7hT10 ,:#\n\r♥\0İß²٣\ud800", "Stock:", "Row", "Deal 5", "Pyramid", "9" * 5000, "\x1b[0m"]
    for seed in range(1, 1501):
        text = pick.choice([rows(CODES), rows(RANKS), "1\n2\n3", f"{DEAL}\n{Deal.numbered(seed)}", ""])
        for _ in range(pick.randrange(4)):
            start = pick.randint(0, len(text))
            text = text[:start] + pick.choice(scraps) + text[start + pick.choice([0, 0, 1, 9]) :]
        for data in (text, text.encode("utf-8", "surrogatepass")):
            reading = read(data)
            outcomes[bool(reading.problem)] += 1
            if reading.problem:
                assert str(reading.problem).isprintable(), data
                assert len(str(reading.problem)) < 400, data
            else:
                assert len(reading.cards) == 52
    assert min(outcomes[True], outcomes[False]) > 300


@pytest.mark.parametrize("filler", [" ", "\r", "#", ":", "-", "1", "1.", "\x1b[", "Stock:"], ids=ascii)
def test_a_long_run_of_one_thing_is_refused_without_backtracking_for_ever(filler):
    assert read(f"deal{filler * (20_000 // len(filler))}x").problem


@seeded
@given(st.text() | st.binary())
def test_noise_is_refused_unless_it_is_a_number(data):
    reading = read(data)
    assert reading.problem or reading.number


def test_rows_must_have_the_shape_of_the_game():
    on_its_tip = (7, 6, 5, 4, 3, 2, 1, 24)
    for cards in (CODES, RANKS):
        assert Deal.parse(rows(cards, on_its_tip), "triangle").ranks == Deal.parse(line(cards)).ranks
    with pytest.raises(DealError, match="line 1: in this game the pyramid stands on its tip"):
        Deal.parse(rows(CODES), "triangle")
    with pytest.raises(DealError, match="line 2: row 2 of the pyramid needs 6 cards, not 5"):
        Deal.parse(rows(CODES, (7, 5, 6, *on_its_tip[3:])), "triangle")


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("giza", f"{ROWS}\n{COLUMNS}"),
        ("giza", f"{COLUMNS}\n{ROWS}"),
        ("giza", rows(CODES, (*PYRAMID[:7], 8, 8, 8))),
        ("pharaoh", rows(CODES)),
        ("pharaoh", f"{ROWS}\n{line(CODES[35:])}\n{line(CODES[28:35])}"),
        ("pharaoh", f"{line(CODES[28:35])}\n{ROWS}\n{line(CODES[35:])}"),
        ("pharaoh", f"{line(CODES[:28])}\n{line(CODES[35:])}\n{line(CODES[28:35])}"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_the_lengths_of_lines_tell_the_parts_of_the_game(game, text):
    assert Deal.parse(text, game) == DEAL


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        ("pharaoh", rows(CODES, (17, 7, 7, 7, 7, 7)), "stock, pyramid and reserve; or stock, reserve and"),
        ("pharaoh", f"{ROWS}\nStock: {STOCK}", "at most 17 cards, not 24"),
        ("pyramid", f"{ROWS}\nReserve: {line(CODES[28:35])}\n{line(CODES[35:])}", "Pyramid has no reserve"),
        ("giza", f"{ROWS}\nStock: {STOCK}", "Giza has no stock"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_parts_that_do_not_fit_the_game_are_refused(game, text, message):
    with pytest.raises(DealError, match=message):
        Deal.parse(text, game)


def test_ranks_run_together_with_1_for_an_ace():
    for number in range(1, 200):
        ranks = Deal.numbered(number).ranks
        for ten in ("0", "T", "10"):
            cards = [[*"123456789", ten, *"jqk"][rank - 1] for rank in ranks]
            text = rows(cards).replace(" ", "")
            if ten != "10" or not {"11", "12", "13"} & set(text.split()):
                assert Deal.parse(text).ranks == Deal.parse(line(text.split())).ranks == ranks


def sample(name):
    return (Path(__file__).parent / "typed_inputs" / f"{name}.txt").read_bytes()


def test_texts_that_people_really_write():
    assert Deal.parse(sample("stock-line-first"), "open-stock") == Deal.numbered(7005)
    assert Deal.parse(sample("bottom-row-first-one-line"), "open-stock") == Deal.numbered(7007)
    assert Deal.parse(sample("giza-column-per-line"), "giza") == Deal.numbered(7015)
    assert Deal.parse(sample("ace-as-1"), "open-stock").ranks == Deal.numbered(905).ranks
    assert Deal.parse(sample("suit-before-rank"), "open-stock") == Deal.numbered(905)
    assert len(View.parse(sample("unknown-stock-cards"), "open-stock").unseen) == 21
    with pytest.raises(DealError, match="are no pyramid"):
        View.parse(sample("tripeaks-layout"), "open-stock")
    with pytest.raises(DealError, match="line 7: the cards that have gone, 4h and 4s, are no pair"):
        View.parse(sample("mid-game-gaps"), "open-stock")


class Endless(io.RawIOBase):
    def __init__(self, start, filler):
        self.pending, self.filler = start, filler * 10_000

    def readable(self):
        return True

    def readinto(self, buffer):
        self.pending = self.pending or self.filler
        size = min(len(buffer), len(self.pending))
        buffer[:size], self.pending = self.pending[:size], self.pending[size:]
        return size


@pytest.mark.parametrize("filler", [b"x\n", b"x", b"\n", b"# no\n", b"7h\n", b"0\n", b"\0"], ids=ascii)
def test_junk_without_end_is_given_up_on(filler):
    with pytest.raises(DealError):
        list(read_file(io.BufferedReader(Endless(b"", filler))))[-1].check()
    readings = list(read_file(io.BufferedReader(Endless(b"1\n" * 5000, filler))))
    assert [reading.number for reading in readings[:5001]] == [1] * 5000 + [None]
    assert str(readings[-1].problem).startswith("line 5001: no deal ends within")
