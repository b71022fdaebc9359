import math
from types import SimpleNamespace

import pytest

from engine import priority
from engine.progress import Progress


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=100.0)
    clock.monotonic = lambda: clock.now
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(priority, "time", clock)
    monkeypatch.setattr(priority, "_resume_at", 0.0)
    return clock


def test_only_a_patient_thread_pauses_and_only_once(clock):
    priority.hold_back(2)
    Progress().check()
    assert clock.now == 100
    with priority.patient():
        assert list(priority.giving_way("abc")) == ["a", "b", "c"]
    assert clock.now == 102


def test_a_job_pauses_once_it_has_become_long(clock):
    with priority.patient(after_seconds=1):
        priority.hold_back(5)
        Progress().check()
        assert clock.now == 100
        clock.now = 101
        Progress().check()
        assert clock.now == 105


def test_a_thread_that_others_wait_for_goes_on(clock):
    priority.hold_back(5)
    with priority.patient():
        with priority.patient(math.inf):
            priority.give_way()
        assert clock.now == 100
        priority.give_way()
    assert clock.now == 105
