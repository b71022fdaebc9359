import threading

import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from engine import cores


@pytest.fixture(autouse=True)
def spare_cores(monkeypatch):
    """Window tests reserve the cores for the whole process."""
    monkeypatch.setattr(cores, "_spare_cores", threading.Lock())
    cores.allowed()  # loads BLAS
    with threadpool_limits(2):
        yield


def finishing_threads(count):
    return set(cores.pipelined(range(count), str, lambda *_: threading.current_thread()))


@pytest.mark.parametrize("count", [0, 1, 2, 7])
def test_results_keep_the_order_of_their_items(count):
    results = cores.pipelined(range(count), str, lambda *pair: pair)
    assert results == [(number, str(number)) for number in range(count)]


def test_an_item_is_finished_while_the_next_is_prepared():
    meeting = threading.Barrier(2, timeout=30)
    results = cores.pipelined(
        ["first", "second"],
        lambda item: item == "second" and meeting.wait(),
        lambda item, _: (item == "first" and meeting.wait(), item)[1],
    )
    assert results == ["first", "second"]


@pytest.mark.parametrize("failing", [0, 2, 4])
@pytest.mark.parametrize("step", ["prepare", "finish"])
def test_a_failure_reaches_the_caller_and_frees_the_cores(step, failing):
    def fail(item, *_):
        return 1 / (item - failing)

    before = threadpool_info()
    with pytest.raises(ZeroDivisionError):
        cores.pipelined(range(5), **{"prepare": str, "finish": lambda *_: None, step: fail})
    assert threadpool_info() == before
    assert threading.current_thread() not in finishing_threads(2)


def test_no_helper_starts_once_a_window_has_reserved_cores():
    cores.reserve_half()
    assert finishing_threads(3) == {threading.current_thread()}


def test_a_callers_lower_limit_is_kept(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 16)
    with threadpool_limits(1):
        assert finishing_threads(3) == {threading.current_thread()}
        cores.reserve_half()
        assert cores.allowed() == 1
