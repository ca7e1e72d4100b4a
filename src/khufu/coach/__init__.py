"""Bots that do not peek, and the coach.

Importing this loads neither Numba nor NumPy, and nor do the casual and steady bots, `measured_odds`, or
`numbered_deal` in a plain game. Everything else searches: call it off the event loop, after `warm_up`.
"""

from khufu.coach.bots.expert import warm_up
from khufu.coach.bots.levels import BOTS, LEVELS, Bot, BotError, choose_move, play_out
from khufu.coach.dealing.grades import GRADES
from khufu.coach.dealing.odds import GameOdds, Rate, measured_odds
from khufu.coach.dealing.winnable import DEAL_CHOICES, NoWinnableDealError, numbered_deal, secret_deal
from khufu.coach.judging.accuracy import Accuracy, Mistake, accuracy
from khufu.coach.judging.advice import Advice, advise
from khufu.coach.judging.hints import Hint, hint
from khufu.coach.judging.reviews import Review, TurningPoint, review
from khufu.coach.judging.winnability import Outlook, outlook

__all__ = [
    "BOTS",
    "DEAL_CHOICES",
    "GRADES",
    "LEVELS",
    "Accuracy",
    "Advice",
    "Bot",
    "BotError",
    "GameOdds",
    "Hint",
    "Mistake",
    "NoWinnableDealError",
    "Outlook",
    "Rate",
    "Review",
    "TurningPoint",
    "accuracy",
    "advise",
    "choose_move",
    "hint",
    "measured_odds",
    "numbered_deal",
    "outlook",
    "play_out",
    "review",
    "secret_deal",
    "warm_up",
]
