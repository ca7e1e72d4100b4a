import re

import pytest

from khufu import Deal, Game, Move, Rules, solve
from khufu.cli.wording import step_lines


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
