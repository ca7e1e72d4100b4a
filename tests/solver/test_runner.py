"""Positions that no play can reach, on which the kernels would give wrong answers."""

import pytest

from khufu import Deal, Game, solve
from khufu.engine import Piles, PositionError, set_of

START = Game("pyramid", Deal.numbered(1)).position


def without(*slots):
    return START._replace(left=START.left ^ set_of(slots))


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (without(21), "one ace has gone without its queen"),
        (without(21, 22, 27), "one ace has gone without its queen"),
        (without(17), "The K♠ cannot have gone: it is still covered"),
        (START._replace(pass_number=4), "no pass 4"),
        (START._replace(pass_number=0), "no pass 0"),
        (START._replace(piles=Piles(START.piles.stock, ((28,),))), "do not hold the cards"),
        (START._replace(piles=Piles(START.piles.stock, ((), ()))), "do not hold the cards"),
    ],
)
def test_it_is_refused_with_the_cause(position, cause):
    with pytest.raises(PositionError, match=cause):
        solve(position)
