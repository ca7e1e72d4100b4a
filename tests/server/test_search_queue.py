"""Whose search runs next, with made-up costs and no processes."""

from collections import Counter

from khufu.server.jobs.search_queue import SHORT_SECONDS, WAITING_A_WORKER, Asker, Search, SearchQueue

GREEDY, ANN, SERVER = Asker("a flat", "greedy"), Asker("a school", "ann"), Asker("the server")


def added(queue, asker, kind="solve"):
    search = Search(asker, kind)
    assert queue.add(search) is None
    return search


def started(queue):
    return list(iter(queue.start_next, None))


def flooded(workers=2, count=6):
    """Every worker runs a long search of one visitor's, and more of them wait."""
    queue = SearchQueue(workers)
    for _ in range(count):
        added(queue, GREEDY)
    queue.overran(started(queue)[0])
    return queue


def seconds_given(costs, turns=300):
    """Each `(asker, cost)` keeps one search open, on a queue that runs one at a time."""
    queue, given = SearchQueue(1), Counter()
    open_ = {added(queue, asker, f"costs {cost}"): cost for asker, cost in costs}
    for _ in range(turns):
        search = queue.start_next()
        cost = open_.pop(search)
        queue.ended(search, cost)
        given[search.asker] += cost
        open_[added(queue, search.asker, search.kind)] = cost
    return {asker: seconds / given.total() for asker, seconds in given.items()}


def test_a_long_search_gives_way_to_a_hint_and_long_ones_then_leave_that_worker_free():
    queue = flooded()
    first, second = queue.running
    assert queue.stop_next() is None
    hint = added(queue, ANN, "hint")
    assert (queue.stop_next(), queue.stop_next()) == (second, None)
    queue.ended(second, 1, waits_again=True)
    assert started(queue) == [hint]
    queue.ended(hint, 0.1)
    added(queue, GREEDY)
    assert (started(queue), queue.running) == ([], [first])


def test_a_search_gives_way_only_once():
    queue = flooded()
    first, second = queue.running
    slow_hint = added(queue, ANN, "hint")
    queue.ended(queue.stop_next(), 1, waits_again=True)
    assert started(queue) == [slow_hint]
    queue.ended(first, 3)
    assert started(queue) == [second]
    queue.overran(slow_hint)
    added(queue, SERVER, "deal")
    assert queue.stop_next() is slow_hint


def test_the_servers_long_search_does_not_wait_for_a_visitors_whole_backlog():
    queue = flooded(count=30)
    own = added(queue, SERVER, "level")
    queue.ended(queue.stop_next(), 1, waits_again=True)
    assert started(queue) == [own]
    queue.overran(own)
    hint = added(queue, ANN, "hint")
    queue.ended(queue.stop_next(), 1, waits_again=True)
    assert started(queue) == [hint]
    queue.ended(hint, 0.1)
    queue.ended(queue.running[0], 3)
    assert started(queue) == [own]


def test_a_stream_of_hints_leaves_long_searches_a_worker():
    queue = flooded()
    hints = [added(queue, ANN, "hint") for _ in range(5)]
    for search in list(queue.running):
        queue.ended(search, 3)
    assert [search in hints for search in started(queue)] == [False, True]


def test_a_kind_that_has_been_short_goes_first_even_among_new_cookies_of_its_own_address():
    queue = SearchQueue(2)
    for number in range(20):
        added(queue, Asker(ANN.address, f"cookie {number}"))
    for search in started(queue):
        queue.overran(search)
    hint = added(queue, ANN, "hint")
    queue.ended(queue.running[1], 1)
    assert started(queue) == [hint]


def test_shares_go_by_work_and_not_by_the_number_of_searches_or_of_cookies():
    many = [(GREEDY, SHORT_SECONDS / 2)] * 10
    assert 0.45 < seconds_given([*many, (ANN, 0.05)])[ANN] < 0.55
    cookies = [(Asker(GREEDY.address, str(number)), 0.05) for number in range(10)]
    assert 0.45 < seconds_given([*cookies, (ANN, 0.2), (ANN, 0.2)])[ANN] < 0.55
    classmate = Asker(ANN.address, "bob")
    assert 0.45 < seconds_given([*[(classmate, 0.2)] * 10, (ANN, 0.05)])[ANN] < 0.55


def test_a_full_queue_turns_away_whoever_has_the_most_in_it():
    queue = flooded(count=2 * WAITING_A_WORKER)
    one_more, hint = Search(GREEDY, "solve"), Search(ANN, "hint")
    assert queue.add(one_more) is one_more
    assert queue.add(hint).asker == GREEDY
    assert hint in queue.waiting
