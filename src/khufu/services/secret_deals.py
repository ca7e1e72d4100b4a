"""Where secret deals come from. The server is handed this, so that a test can seed them."""

from collections.abc import Callable

from khufu.engine import Deal


class SecretDeals:
    def shuffler(self) -> Callable[[], Deal]:
        """Gives a new deal at each call. It can be sent to a search worker."""
        return Deal.secret
