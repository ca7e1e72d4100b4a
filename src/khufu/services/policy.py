"""What the operator allows on this server."""

from dataclasses import dataclass, field

from khufu.services.refused_words import RefusedWords
from khufu.store.expiry import Retention


@dataclass(frozen=True)
class Policy:
    free_chat: bool = True
    new_accounts: bool = True
    public_leaderboards: bool = True
    refused_words: RefusedWords = field(default_factory=RefusedWords)
    retention: Retention = field(default_factory=Retention)
