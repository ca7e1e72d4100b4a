from contextlib import closing

from khufu import Deal
from khufu.store import deals
from khufu.store.database import Database


def test_the_pool_accepts_a_deal_that_it_holds_already_and_keeps_it_once(url):
    deal = Deal.parse(str(Deal.numbered(1)))
    with closing(Database.open(url)) as database, database.transaction() as connection:
        for _ in range(2):
            deals.add(connection, "pyramid", "easy", deal)
        assert [deals.take(connection, "pyramid", "easy") for _ in range(2)] == [deal, None]
