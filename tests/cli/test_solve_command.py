import json
import re
from pathlib import Path

import pytest

from khufu import Deal, Game, Move, Rules, View, solve
from khufu.cli.wording import step_lines

TESTS = Path(__file__).parents[1]
TYPED = TESTS / "engine" / "typed_inputs"
POSITIONS = list(map(json.loads, (TESTS / "answers" / "positions.jsonl").read_text().splitlines()))


def replayed(rules, deal, moves):
    game = Game(rules, deal)
    for move in moves:
        game.play(move)
    return game


def test_a_file_is_answered_in_order_with_a_line_for_a_bad_deal(khufu):
    doubled = str(Deal.numbered(1)).replace("7d", "7h")
    lines = ["1", str(Deal.numbered(2)), doubled, *map(str, range(3, 40))]
    run = khufu("solve", "--file", "-", "--json", "--jobs", 3, stdin="\n".join(lines))

    answers = run.objects
    assert answers.pop(2)["error"].startswith("line 3: 7h appears twice, and 7d is missing")
    assert run.status == 1
    assert run.err.startswith("khufu: line 3: 7h appears twice")
    assert [answer["deal"] for answer in answers] == [1, str(Deal.numbered(2)), *range(3, 40)]
    assert {answer["verdict"] for answer in answers} == {"winnable", "unwinnable"}
    for number, answer in enumerate(answers, 1):
        game = replayed("pyramid", Deal.numbered(number), answer["moves"])
        assert (game.won, game.score) == (answer["verdict"] == "winnable", answer["score"])


@pytest.mark.parametrize(
    ("flags", "house"),
    [
        (["--passes", "unlimited", "--clear-all"], {"passes": "unlimited", "clear_all": True}),
        (["--passes", "1", "--open-stock"], {"passes": 1, "open_stock": True}),
        (["--covered-partner"], {"covered_partner": True}),
        (["--game", "open-stock", "--no-open-stock"], {"open_stock": False}),
        (["--game", "Giza", "--no-clear-all"], {"clear_all": False}),
    ],
)
def test_house_rules_reach_the_solver(khufu, flags, house):
    [answer] = khufu("solve", 1, "--best", "--json", *flags).objects
    assert answer["house"] == house
    rules = Rules.named(answer["game"], **house)
    best = solve(Game(rules, Deal.numbered(1)), best=True).score
    assert replayed(rules, Deal.numbered(1), answer["moves"]).score == answer["score"] == best


@pytest.mark.parametrize("game", ["pyramid", "pharaoh", "giza", "open-stock"])
def test_following_the_printed_steps_reaches_the_best_score(khufu, game):
    heading, *steps = khufu("solve", 2, "--game", game, "--best").out.splitlines()
    played = Game(game, Deal.numbered(2))
    for step in steps:
        first, last, verb = re.match(r" *(\d+)(?:-(\d+))?  (\w+)", step).groups()
        assert int(first) == len(played.moves) + 1
        cards = re.findall(r"\w+[cdhs](?= \(|$)", step.translate(str.maketrans("♣♦♥♠", "cdhs")))
        for _ in range(int(first), int(last or first) + 1):
            played.play({"Take": "+".join(cards), "Draw": "draw", "Turn": "redeal"}[verb])
        if verb == "Draw":
            assert step.endswith(played.deal.cards[played.position.waste.bit_length() - 1].label)
    assert played.score == solve(Game(game, played.deal), best=True).score
    assert heading.endswith(
        f"takes {len(played.moves)} moves." if played.won else f" of {played.rules.winning_score}."
    )


def test_steps_say_where_each_card_lies(khufu):
    assert re.search(r"the J♦ \(top\)", khufu("solve", 1).out)
    assert "the Q♥ (row 7, card 7)" in khufu("solve", 1).out


def test_the_shortest_win(khufu):
    [answer] = khufu("solve", 1, "--shortest", "--json").objects
    assert len(answer["moves"]) == len(solve(Game("pyramid", Deal.numbered(1)), shortest=True).moves)
    assert replayed("pyramid", Deal.numbered(1), answer["moves"]).won


def test_a_spent_budget_is_unknown(khufu):
    assert khufu("solve", 1, "--budget", 1).out.startswith("Pyramid, deal 1: unknown.")


def test_a_file_ends_with_a_tally(khufu):
    solutions = [solve(Game("pyramid", Deal.numbered(number))) for number in range(1, 21)]
    wins = sum(solution.verdict == "winnable" for solution in solutions)
    out = khufu("solve", "--file", "-", stdin="\n".join(map(str, range(21)))).out
    assert out.endswith(f"\n21 deals: {wins} winnable, {20 - wins} unwinnable, 1 not read.\n")


def test_a_lost_deal_gives_its_reason(khufu):
    reasons = ((number, solve(Game("pyramid", Deal.numbered(number))).reason) for number in range(1, 200))
    number, reason = next((number, reason) for number, reason in reasons if reason)
    assert khufu("solve", number).out.lower() == f"pyramid, deal {number}: unwinnable. {reason.lower()}.\n"


def test_steps_name_the_waste_and_count_the_draws():
    moves = [Move.parse(move) for move in ("draw", "Qh+Ac", "draw", "draw", "3c+Th")]
    assert list(map(str.strip, step_lines(Game("apophis", Deal.numbered(1)).position, moves))) == [
        "1  Draw once, showing the 4♥, the A♣ and the 4♦",
        "2  Take the Q♥ (row 7, card 7) and the A♣ (waste 2)",
        "3-4  Draw 2 times, ending on the 4♠, the 10♥ and the 8♥",
        "5  Take the 3♣ (row 7, card 3) and the 10♥ (waste 2)",
    ]


def test_draw_and_face_down_are_house_rules(khufu):
    assert khufu("solve", 1, "--draw", 3, "--face-down").out.startswith(
        "Pyramid (draw 3, face down), deal 1: "
    )
    assert "Apophis has several wastes" in khufu("solve", 1, "--game", "apophis", "--draw", 3).err


@pytest.mark.parametrize("row", POSITIONS[::12], ids=lambda row: row["game"])
def test_a_position_is_answered_as_it_is_known_to_be(khufu, row):
    def answer(*flags):
        [found] = khufu(
            "solve", "--file", "-", "--game", row["game"], "--json", *flags, stdin=row["text"]
        ).objects
        return found

    if "chance" in row:
        found = answer()
        assert (found["verdict"], found["exact"]) == ("depends", True)
        assert found["chance"] == pytest.approx(row["chance"], abs=0.01)
        assert View.parse(found["deal"], row["game"]) == View.parse(row["text"], row["game"])
        return
    assert answer("--rank", row["rank"])["taken"] == row["taken"]
    found, game = answer("--points"), Game.parse(row["text"], row["game"])
    for move in found["moves"]:
        game.play(move)
    assert (found["verdict"], found["points"], game.points) == (row["verdict"], row["points"], row["points"])


def test_a_need_is_met_or_said_to_be_out_of_reach(khufu):
    assert "The shortest way to 5 points takes 1 move." in khufu("solve", 1, "--points", "--need", 5).out
    out = khufu("solve", 1, "--rank", "t", "--need", 5).out
    assert "There is no way to 5 cards of rank 10: the most is 3 cards of rank 10" in out
    assert khufu("solve", 1, "--rank", "A", "--need", 2, "--json").objects[0]["reached"] is True


def test_typed_cards_are_shown_as_they_were_understood(khufu):
    out = khufu("solve", "--file", TYPED / "stock-line-first.txt", "--game", "open-stock").out
    heading, _, rest = out.partition("\n\n")
    board, _ = rest.split("The first card to be drawn is the Q♦.")
    assert heading.startswith("Open Stock: winnable.")
    assert Deal.parse(board) == Deal.numbered(7005)


def test_unknown_cards_get_advice_up_to_the_next_of_them(khufu):
    file = TYPED / "unknown-stock-cards.txt"
    out = khufu("solve", "--file", file, "--game", "open-stock").out
    assert re.match(r"Open Stock, this position: depends .* is about \d+%, from a sample.", out)
    assert out.endswith("Put in what shows (stock), and ask again.\n")
    out = khufu("solve", "--file", file, "--game", "open-stock", "--rank", "K").out
    assert "These moves play for the most cards of rank K, and bring you to at least" in out
    assert "position, not a deal" in khufu("deal", "--file", file).err


def test_with_any_number_of_cards_the_answer_gives_ranges(khufu):
    out = khufu("solve", "--file", TYPED / "waste-top-only.txt", "--game", "open-stock").out
    assert re.match(r".*: depends .* how many there are. The chance of a win is about 0% to \d\d%", out)
    assert "This takes 7 to 23 cards to have gone." in out


def test_a_range_is_answered_as_a_file_of_its_numbers(khufu):
    assert khufu("solve", "1-5").out == khufu("solve", "--file", "-", stdin="1\n2\n3\n4\n5").out


@pytest.mark.parametrize(
    ("typed", "message"),
    [("5-1", "write 1-5"), ("0-5", "run from 1 to 2147483647"), ("1-1000001", "at most 1,000,000 deals")],
)
def test_a_faulty_range_is_refused_with_the_cause(khufu, typed, message):
    assert message in khufu("solve", typed).err


def test_a_file_may_hold_positions_one_a_line(khufu):
    lines = "K / 6 7 Stock: 5 8\n1\nQ Stock: ? Pass: 3 Gone: A A A"
    answers = khufu("solve", "--file", "-", "--json", stdin=lines).objects
    assert [answer["verdict"] for answer in answers] == ["winnable", "winnable", "winnable"]
