"""What the engine tells a player comes from the catalogue, and stays English for a program."""

import pickle

import pytest

from khufu import Deal, DealError, Game, IllegalMoveError, Move, Rules, Solution, solve
from khufu.engine import Message, MessageError, in_turn, message_of
from khufu.engine.messages import CLAUSES, ENGLISH, Language


class Bracketed(Language):
    def translation(self, key):
        return f"[{key}]"


@pytest.mark.parametrize(
    ("fail", "said"),
    [
        (lambda: Game("giza", Deal.numbered(1)).play("draw"), "[There is no stock.]"),
        (
            lambda: Rules.named("giza", passes=2),
            "[[Giza] has no stock, so it cannot take the house rule passes.]",
        ),
        (lambda: Move.parse("x"), "['x' is not a move: write a move like 6d+7s, Kh, draw or redeal.]"),
        (lambda: Deal.parse("7h 2x"), "[“2x” is not a card.]"),
        (lambda: Deal.parse("7h\n2x 3d"), "[Line 2: [“2x” is not a card.]]"),
    ],
)
def test_an_error_keeps_its_message_across_processes(fail, said):
    with pytest.raises(MessageError) as raised:
        fail()
    error = pickle.loads(pickle.dumps(raised.value))
    assert type(error) is raised.type
    assert error.args == (str(raised.value),)
    assert Bracketed().say(message_of(error)) == said


def test_an_error_may_be_built_from_a_plain_string():
    error = pickle.loads(pickle.dumps(IllegalMoveError("Not {that} one.")))
    assert error.args[0] == str(error) == str(message_of(error)) == "Not {that} one."


def test_a_fault_is_a_sentence_for_a_player_and_a_clause_for_a_program():
    with pytest.raises(DealError) as raised:
        Deal.parse("7h 8d\n9d 2x")
    assert str(raised.value) == "line 2: “2x” is not a card"
    assert ENGLISH.say(message_of(raised.value)) == ("Line 2: “2x” is not a card.")


def test_sentences_follow_one_another():
    message = in_turn(Message("It rains."), Message("{card} is wet.", card="Jd"), Message("Go in."))
    assert str(message) == "It rains. Jd is wet. Go in."
    assert CLAUSES.say(message) == "it rains; Jd is wet; go in"


def test_a_solution_is_built_and_compared_without_its_message():
    lost = next(each for n in range(1, 200) if (each := solve(Game("pyramid", Deal.numbered(n)))).reason)
    assert str(pickle.loads(pickle.dumps(lost)).message) == f"T{lost.reason[1:]}."
    assert lost == Solution(lost.verdict, lost.moves, lost.score, lost.reason, lost.nodes)
