"""What a strong player knows, as named ideas. Every explanation of a move is an instance of one of them."""

from khufu.coach.ideas.catalogue import IDEAS, Idea, Reason, ideas_for
from khufu.coach.ideas.comparing import why_better
from khufu.coach.ideas.ruin import ruin_by
from khufu.coach.ideas.worth import Worth, measured_worth

__all__ = ["IDEAS", "Idea", "Reason", "Worth", "ideas_for", "measured_worth", "ruin_by", "why_better"]
