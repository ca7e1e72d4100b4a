"""Bots that do not peek, and the coach.

Importing this loads neither Numba nor NumPy, and nor do the casual and steady bots, `measured_odds`, or
`numbered_deal` in a plain game. Everything else searches: call it off the event loop, after `warm_up`.
"""

from khufu.coach.accuracies import Accuracy, accuracy
from khufu.coach.advice import Advice, advise
from khufu.coach.bots import LEVELS, Bot, BotError, choose_move, play_out, warm_up
from khufu.coach.dealing import DEAL_CHOICES, NoWinnableDealError, numbered_deal, secret_deal
from khufu.coach.grades import GRADES
from khufu.coach.hints import Hint, hint
from khufu.coach.odds import GameOdds, Rate, measured_odds
from khufu.coach.outlooks import Outlook, outlook
from khufu.coach.reviews import Review, TurningPoint, review

__all__ = [
    "DEAL_CHOICES",
    "GRADES",
    "LEVELS",
    "Accuracy",
    "Advice",
    "Bot",
    "BotError",
    "GameOdds",
    "Hint",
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
