"""Every way of typing a deal reads as that deal, and everything else is refused with its cause and place."""

import codecs
import random
from collections import Counter
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from khufu import Deal, DealError
from khufu.engine import LAST_DEAL
from khufu.engine.typed import read_deal, read_deals

DEAL = Deal.numbered(1)
CODES = list(DEAL.codes)
RANKS = [code[0] for code in CODES]
PYRAMID = (1, 2, 3, 4, 5, 6, 7, 24)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def line(cards):
    return " ".join(cards)


def rows(cards, sizes=PYRAMID):
    cards = iter(cards)
    return "\n".join(line(islice(cards, size)) for size in sizes)


def swapped(cards, place, card):
    return [*cards[:place], card, *cards[place + 1 :]]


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
        (line(swapped(RANKS, 3, "14")), "“14” is not a card (card 4 on the line)"),
        ("".join(swapped(CODES, 30, "Xx")), "“Xx” is not a card (card 31 on the line)"),
        ("-".join(CODES), "“-” is not a card"),
        ("".join(RANKS).replace("Q", "12"), "1, 11, 12 and 13 need a space or a comma"),
        (line(swapped(CODES, 3, "J")), "J (card 4) has no suit"),
        (line(swapped(RANKS, 3, "Jc")), "Jc (card 4) has a suit"),
        (rows(swapped(CODES, 4, "")), "line 3: row 3 of the pyramid needs 3 cards, not 2; there are 51"),
        (rows(CODES, (1, 2, 4, 3, 5, 6, 7, 24)), "line 3: row 3 of the pyramid needs 3 cards, not 4"),
        (rows(CODES, (7, 6, 5, 4, 3, 2, 1, 24)), "line 1: the pyramid is upside down"),
        (f"Stock: {line(CODES[28:])}\nPyramid: {line(CODES[:28])}", "line 1: the stock should follow 28"),
        (f"Stock:\n{line(CODES[28:])}\n{rows(CODES[:28])}", "line 1: the stock should follow 28"),
        (f"Stock:\n{line(CODES[28:] + CODES[:28])}", "line 1: the stock should follow 28"),
        (
            f"{line(CODES[:27])}\nStock: {line(CODES[27:])}",
            "line 2: the stock should follow 28 cards, not 27",
        ),
        (
            f"{line(CODES[:28])}\nStock: {line(CODES[35:])}\nReserve: {line(CODES[28:35])}",
            "line 2: the stock",
        ),
        (f"{line(CODES[:50])}\nWaste: {line(CODES[50:])}", "line 2: a deal has no waste"),
        (f"{line(CODES[:49])}\nColumn 8: {line(CODES[49:])}", "line 2: give the columns in three rounds"),
        (rows(CODES) + "\n\n" + rows(CODES), "line 10: a second deal starts here"),
        (line(CODES * 2), "There are 104 cards"),
        (rows(CODES) + "\nGood luck", "line 9: “Good luck” is not cards"),
        (line(card.label for card in DEAL.cards).encode("cp1252", "replace"), "save as UTF-8"),
        (line(CODES).encode("utf-16-le"), "UTF-16 with a byte-order mark"),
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
    typed = read_deal(rows(swapped(CODES, 4, "5x"))).typed
    assert (len(typed), typed[3], typed[4], typed[5]) == (52, (11, "c"), None, (7, "h"))


@seeded
@given(st.integers(1, LAST_DEAL), st.integers(0, 51), st.sampled_from(["", "7h", "7h 7h", "x", "7"]))
def test_a_changed_card_is_never_passed_over(number, place, typo):
    codes = list(Deal.numbered(number).codes)
    if codes[place] != typo:
        for text in (line(swapped(codes, place, typo)), rows(swapped(codes, place, typo))):
            assert read_deal(text).problem


def test_mangled_files_give_a_deal_or_one_printable_line():
    pick, outcomes = random.Random(5), Counter()
    scraps = [*"7hT10 ,:#\n\r♥\0İß²٣\ud800", "Stock:", "Row", "Deal 5", "Pyramid", "9" * 5000, "\x1b[0m"]
    for seed in range(1, 1501):
        text = pick.choice([rows(CODES), rows(RANKS), "1\n2\n3", f"{DEAL}\n{Deal.numbered(seed)}", ""])
        for _ in range(pick.randrange(4)):
            start = pick.randint(0, len(text))
            text = text[:start] + pick.choice(scraps) + text[start + pick.choice([0, 0, 1, 9]) :]
        for data in (text, text.encode("utf-8", "surrogatepass")):
            reading = read_deal(data)
            outcomes[bool(reading.problem)] += 1
            if reading.problem:
                assert str(reading.problem).isprintable(), data
                assert len(str(reading.problem)) < 400, data
            else:
                assert len(Deal.from_reading(reading).cards) == 52
    assert min(outcomes[True], outcomes[False]) > 300


@pytest.mark.parametrize("filler", [" ", "\r", "#", ":", "-", "1", "1.", "\x1b[", "Stock:"], ids=ascii)
def test_a_long_run_of_one_thing_is_refused_without_backtracking_for_ever(filler):
    assert read_deal(f"deal{filler * (20_000 // len(filler))}x").problem


@seeded
@given(st.text() | st.binary())
def test_noise_is_refused_unless_it_is_a_number(data):
    reading = read_deal(data)
    assert reading.problem or Deal.from_reading(reading).number


def test_rows_must_have_the_shape_of_the_game():
    on_its_tip = (7, 6, 5, 4, 3, 2, 1, 24)
    for cards in (CODES, RANKS):
        assert Deal.parse(rows(cards, on_its_tip), "triangle").ranks == Deal.parse(line(cards)).ranks
    with pytest.raises(DealError, match="line 1: in this game the pyramid stands on its tip"):
        Deal.parse(rows(CODES), "triangle")
    with pytest.raises(DealError, match="line 2: row 2 of the pyramid needs 6 cards, not 5"):
        Deal.parse(rows(CODES, (7, 5, 6, *on_its_tip[3:])), "triangle")
