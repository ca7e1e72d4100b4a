"""Deals and positions are read in the labels and letters of every catalogue, and never by a guess."""

import codecs
import re
from pathlib import Path

import pytest

from khufu import Deal, DealError, Game, Rules, View, solve
from khufu.engine import Message, message_of
from khufu.engine.messages import LETTERS
from khufu.engine.notation import vocabulary
from khufu.locales import Languages, Translation
from scripts.typed_vocabulary import text_of
from tests.support.catalogues import write_catalogue

INPUTS = Path(__file__).parent / "typed_inputs"
LANGUAGES = Languages().translations
ROWS = "J\n2 9\nJ 5 7\n7 5 K K\n9 5 A Q K\n3 2 K 9 Q J\nA -- -- 4 5 -- --\n"
SAVED = {
    "as it is": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "title": lambda text: f"The game that I lost\n\n{text}",
    "title in Russian": lambda text: f"Расклад, который я не собрал:\n{text}",
    "title in German": lambda text: f"Das war gestern\n{text}",
}


def sample(name):
    return (INPUTS / name).read_text(encoding="utf-8")


def test_the_vocabulary_is_that_of_the_catalogues():
    assert vocabulary.FILE.read_text(encoding="utf-8") == text_of(LANGUAGES), "Run `make messages`."


def test_a_catalogue_cannot_give_a_letter_a_second_meaning(tmp_path):
    polish = Translation(write_catalogue(tmp_path, "pl", {"A J Q K": "A D Q K"}))
    with pytest.raises(ValueError, match="“d” would mean both 12 and 11"):
        text_of([*LANGUAGES, polish])


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_texts_that_people_really_write(saved):
    def view(name, game="pyramid"):
        return View.parse(saved(sample(name)), game)

    assert view("labels-french.txt") == view("labels-russian.txt") == View.parse(sample("labels-english.txt"))
    for name in ("ranks-german.txt", "ranks-russian.txt", "ranks-cyrillic-lookalikes.txt"):
        assert Deal.parse(saved(sample(name))) == Deal.numbered(1)
    for name in ("deal-number-arabic.txt", "two-columns.csv"):
        assert Deal.parse(saved(sample(name))) == Deal.numbered(617)
    for name, size in (("stock-count-22.txt", 22), ("stock-count-with-suits.txt", 23)):
        assert len(view(name).piles.stock) == view(name).unknown.bit_count() == size
    with pytest.raises(DealError, match=r"\?\*9 for that many unknown cards, or 9 -- if"):
        view("stock-count-9.txt")
    assert view("waste-top-only.txt", "open-stock").gone_range == (7, 23)


def test_two_columns_may_come_in_either_order_and_with_remarks():
    lines = [f"{rank};{suit};checked" for rank, suit in Deal.numbered(617).codes]
    assert Deal.parse("\n".join(["Rank;Suit;Remarks", *lines])) == Deal.numbered(617)


def test_a_fault_names_cards_in_the_players_letters():
    with pytest.raises(DealError) as refusal:
        Deal.parse(sample("ranks-german.txt").replace("D♠", "B♦"))
    german = next(language for language in LANGUAGES if language.code == "de")
    assert {"Bd", "Ds"} <= set(re.findall(r"\w+", german.say(message_of(refusal.value))))
    assert "Jd appears twice, and Qs is missing" in str(refusal.value)


def test_the_position_with_french_labels_can_be_won():
    assert solve(Game.parse(sample("labels-french.txt"))).verdict == "winnable"


@pytest.mark.parametrize("colon", [":", " :", "\uff1a", ""], ids=ascii)
@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.code)
def test_a_position_in_each_language(language, colon):
    def label(key, **values):
        return language.say(Message(key, **values)) + colon

    letters = str.maketrans("AJQK", language.say(LETTERS).replace(" ", ""))
    cards = language.say(Message("card, cards")).split()[-1]
    rows = ROWS.translate(letters).splitlines()
    lines = [
        label("Pyramid"),
        f"{label('Stock')} 10 11 {cards}",
        *(f"{label('row {number}', number=at)} {row}" for at, row in enumerate(rows, 1)),
        f"{label('Reserve')} 6 6 6 8 8 - -",
        f"{label('Waste').upper()} ?* 4",
        language.say(Message("Pass {pass} of {passes}", **{"pass": 2, "passes": 3})),
        f"{label('Gone')} 3 10",
    ]
    english = f"{ROWS}Reserve: 6 6 6 8 8 - -\nStock: 10 ?*11\nWaste: ?* 4\nPass: 2\nGone: 3 10"
    rules = Rules.named("pharaoh", passes=3)
    assert View.parse("\n".join(lines), rules) == View.parse(english, rules)
    assert Deal.parse(language.say(Message("Deal {number}", number="617"))).number == 617


@pytest.mark.parametrize("letters", ["AVDR", "ABDK", "ТВДК", "AВДK", "ΑJQΚ"], ids=ascii)  # noqa: RUF001
@pytest.mark.parametrize("between", [" ", ""])
@pytest.mark.parametrize("suits", [True, False])
def test_a_deal_in_the_letters_of_each_language(letters, between, suits):
    for number in range(1, 20):
        deal, names = Deal.numbered(number), dict(zip("AJQKT", [*letters, "10"], strict=True))
        cards = iter(names.get(code[0], code[0]) + code[1] * suits for code in deal.codes)
        text = "\n".join(between.join(next(cards) for _ in range(size)) for size in (*range(1, 8), 24))
        assert Deal.parse(text).ranks == deal.ranks, text


TE, VE = "\N{CYRILLIC CAPITAL LETTER TE}", "\N{CYRILLIC CAPITAL LETTER VE}"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (f"{TE}\n{VE} 2", "A\nJ 2"),
        (f"{TE}\nJ 2", "10\nJ 2"),
        (f"{TE}\n10 3", "A\n10 3"),
        ("T\nB 2", "10\nJ 2"),
    ],
    ids=ascii,
)
def test_its_company_tells_a_russian_ace_from_a_ten(typed, meant):
    assert View.parse(f"{typed}\nStock: ?*9") == View.parse(f"{meant}\nStock: ?*9")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{TE}\n6 7\nStock: ?*9", f"line 1: “{TE}” could be A or 10"),
        (f"T\n{VE} 2\nStock: ?*9", "line 1: “T” could be A or 10"),
        ("Q\nD 7\nStock: ?*9", "line 2: Q and D are one rank in two languages"),
        (sample("labels-french.txt").replace("Défausse", "Scarti"), "line 9: “Scarti” is not a label"),
        (sample("labels-french.txt").replace("Défausse", "Défausse inversée"), "line 9: “Défausse inversée”"),
        (f"Scarti: ?*20\n{ROWS}", "line 1: “Scarti” is not a label"),
        (f"Scarti:\n?*20\n{ROWS}", "line 1: “Scarti” is not a label"),
        (f"Tallone: 22\n{ROWS}Waste: ?*10", "line 1: “Tallone” is not a label"),
        (f"{ROWS}Waste: ?*10\nDeck face down 4 8", "line 9: “Deck face down 4 8” is not cards"),
        (f"{ROWS}Waste: ?*10\nTallone: 22", "line 9: “Tallone"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_leaves_doubt_is_refused(text, message):
    with pytest.raises(DealError, match=message):
        View.parse(text)


@pytest.mark.parametrize("label", ["Deck", "Pioche", "Draw pile", "Draw"])
@pytest.mark.parametrize("order", ["{label} 22\n{rows}", "{rows}{label} 22", "{label}: ?*22\n{rows}"])
def test_the_size_of_the_stock_is_no_title(label, order):
    rows = ROWS.replace("A -- -- 4 5 -- --\n", "").replace("3 2 K", "3 2 -")
    assert View.parse(order.format(label=label, rows=rows)) == View.parse(f"{rows}Stock: ?*22")


@pytest.mark.parametrize("title", ["Data: 2026-03-01", "Дата", "Ann vs Bob", "Monte Carlo night", "Колода 5"])
def test_words_that_hold_only_rank_letters_or_a_label_are_still_a_title(title):
    ranks = " ".join(code[0] for code in Deal.numbered(1).codes)
    assert Deal.parse(f"{title}\n{ranks}") == Deal.parse(ranks)
