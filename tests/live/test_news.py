import orjson

from khufu.live.news import HeardMoves, news_of
from khufu.tables.log import facts
from khufu.tables.log.facts import Entry


def move(seq):
    return Entry(seq, 1000 + seq, "ann", f"c{seq}", (facts.Moved("ann", "draw", seq),))


def sent(*entries):
    return orjson.loads(orjson.dumps(news_of(entries)))


def test_moves_are_followed_in_order_and_a_gap_is_noticed():
    heard = HeardMoves()
    assert all(heard.keep(note) for note in (sent(move(7)), sent(move(4), move(5), move(6))))
    assert heard.take_after(4) == ([move(5), move(6), move(7)], False)
    assert not heard
    assert all(heard.keep(sent(move(seq))) for seq in (8, 10))
    assert heard.take_after(7) == ([move(8)], True)


def test_other_news_and_another_format_are_read_from_the_log():
    said = Entry(2, 0, "ann", "c2", (facts.Said("ann"),))
    assert sent(move(1), said) == {"type": "news", "seq": 2}
    heard = HeardMoves()
    assert not heard.keep(sent(move(1), said))
    assert not heard.keep(sent(move(1)) | {"format": facts.FORMAT + 1})
    assert not heard
