import threading
from itertools import count, islice

from khufu.cli.batch import in_order


def test_results_keep_their_order_when_a_later_one_finishes_first():
    second_is_done = threading.Event()

    def work(item):
        if item == 0:
            assert second_is_done.wait(30)
        second_is_done.set()
        return item

    assert list(in_order(work, range(5), jobs=2)) == [0, 1, 2, 3, 4]


def test_an_endless_input_is_not_read_to_its_end():
    assert list(islice(in_order(str, count(), jobs=2), 3)) == ["0", "1", "2"]
