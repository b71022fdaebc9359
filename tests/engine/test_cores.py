import threading

import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from engine import cores
from engine.progress import Progress


@pytest.fixture(autouse=True)
def spare_cores(monkeypatch):
    """Window tests reserve the cores for the whole process."""
    monkeypatch.setattr(cores, "_spare_cores", threading.Lock())
    monkeypatch.setattr(cores, "_reserved", 0)
    cores.allowed()  # loads BLAS
    with threadpool_limits(2):
        yield


def working_threads(count):
    return set(cores.shared_out(lambda _: threading.current_thread(), range(count)))


@pytest.mark.parametrize("count", [0, 1, 2, 7])
def test_results_keep_the_order_of_their_items(count):
    assert cores.shared_out(str, range(count)) == list(map(str, range(count)))


def test_two_items_are_worked_on_at_once():
    meeting = threading.Barrier(2, timeout=30)
    assert sorted(cores.shared_out(lambda _: meeting.wait(), range(2))) == [0, 1]


def test_work_that_is_shared_out_starts_no_further_threads():
    inner = cores.shared_out(lambda _: working_threads(3) - {threading.current_thread()}, range(2))
    assert inner == [set(), set()]


@pytest.mark.parametrize("failing", [0, 2, 4])
def test_a_failure_reaches_the_caller_and_frees_the_cores(failing):
    before = threadpool_info()
    with pytest.raises(ZeroDivisionError):
        cores.shared_out(lambda item: 1 / (item - failing), range(5))
    assert threadpool_info() == before
    assert threading.current_thread() not in working_threads(2)


def test_no_helper_starts_once_a_window_has_reserved_cores():
    cores.reserve_half()
    assert working_threads(3) == {threading.current_thread()}


def test_a_callers_lower_limit_is_kept(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 16)
    with threadpool_limits(1):
        assert working_threads(3) == {threading.current_thread()}
        cores.reserve_half()
        assert cores.allowed() == 1


def test_an_interrupt_stops_the_other_worker():
    progress = Progress()

    def work(item):
        if not item:
            raise KeyboardInterrupt
        while True:
            progress.check()

    with pytest.raises(KeyboardInterrupt):
        cores.shared_out(work, range(2), progress)
    assert progress.cancelled


@pytest.mark.parametrize("limit", [1, 2])
def test_the_encoder_keeps_the_callers_limit_when_a_window_reserves_cores(limit):
    with threadpool_limits(limit):
        before = cores.allowed()
        cores.reserve_half(), cores.reserve_half()
        assert cores.allowed_with_reserve() == before <= limit
