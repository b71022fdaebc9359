import gc
import threading
import time
import weakref
from types import SimpleNamespace

import numpy as np
import platformdirs
import pytest
import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from engine.errors import Cancelled, InputError
from framelink_gui.ui.shell.job_strip import JobStrip
from framelink_gui.ui.shell.jobs import Jobs, close_all_jobs


def endless(progress):
    while True:
        progress.update("Counting", 1, 4)
        time.sleep(0.002)


@pytest.fixture
def owner(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


def test_work_runs_on_a_worker_and_its_result_arrives_on_the_gui_thread(qtbot, owner):
    threads = []
    Jobs(owner).start(
        "job",
        lambda _progress: threading.current_thread(),
        lambda worker: threads.extend([worker, threading.current_thread()]),
    )
    qtbot.waitUntil(lambda: bool(threads))
    assert [thread is threading.main_thread() for thread in threads] == [False, True]


def test_the_latest_request_wins(qtbot, owner):
    jobs, results = Jobs(owner), []
    jobs.start("job", endless, results.append, on_cancel=lambda: results.append("cancelled"))
    for number in range(5):
        jobs.start("job", lambda _progress, number=number: number, results.append)
    qtbot.waitUntil(lambda: not jobs.is_running())
    assert results == [4]


def test_the_strip_shows_progress_and_cancels(qtbot, owner):
    jobs, cancelled = Jobs(owner), []
    strip = JobStrip(jobs, owner)
    jobs.start("job", endless, title="Ranking", on_cancel=lambda: cancelled.append(True))
    qtbot.waitUntil(lambda: strip.label.text() == "Ranking: Counting 1 / 4")
    assert not strip.isHidden()
    strip.cancel_button.click()
    qtbot.waitUntil(lambda: cancelled == [True])
    assert strip.isHidden()


def test_closing_joins_and_nothing_is_delivered_afterwards(qtbot, owner):
    jobs, calls = Jobs(owner), []
    jobs.start("slow", endless, on_cancel=lambda: calls.append("cancelled"))
    jobs.start("quick", lambda _progress: "done", calls.append)
    jobs.close()
    assert not [each for each in threading.enumerate() if each.name.startswith("framelink-")]
    qtbot.wait(20)
    assert calls == []


def test_a_job_may_outlive_its_view(qtbot):
    view, calls = QWidget(), []
    Jobs(view).start("job", lambda _progress: time.sleep(0.01), calls.append)
    shiboken6.delete(view)
    qtbot.wait(50)
    close_all_jobs()
    assert calls == []


def test_cycles_are_never_collected_on_a_worker(qtbot, owner):
    finalisers = []

    class Cycle:
        def __init__(self):
            self.me = self

        def __del__(self):
            finalisers.append(threading.current_thread())

    jobs = Jobs(owner)
    jobs.start("job", lambda _progress: sum(Cycle() is None for _ in range(20_000)))
    qtbot.waitUntil(lambda: not jobs.is_running())
    assert gc.isenabled()
    gc.collect()
    assert set(finalisers) == {threading.main_thread()}


def message_for(qtbot, owner, error):
    def fail(_progress):
        raise error

    Jobs(owner).start("job", fail)
    qtbot.waitUntil(lambda: owner.findChild(QMessageBox) is not None)
    return owner.findChild(QMessageBox)


def test_an_expected_error_is_one_plain_message(qtbot, owner):
    box = message_for(qtbot, owner, InputError("<b>a.csv", "no header", 3))
    assert (box.text(), box.textFormat()) == ("<b>a.csv, line 3: no header", Qt.PlainText)


def test_an_unexpected_error_is_shown_and_logged(qtbot, owner):
    box = message_for(qtbot, owner, KeyError("切る"))
    log = platformdirs.user_log_path("FrameLink", False) / "errors.log"
    assert str(log) in box.text()
    assert "KeyError: '切る'" in log.read_text(encoding="utf-8")


def test_what_a_stopped_job_worked_on_is_freed_without_the_collector(qtbot):
    jobs, watched = Jobs(), []

    def work(_progress):
        material = np.zeros(3)
        watched.append(weakref.ref(material))
        raise Cancelled

    jobs.start("work", work)
    qtbot.waitUntil(lambda: not jobs.is_running())
    assert watched[0]() is None


def test_old_cycles_are_freed_though_jobs_never_stop(qtbot):
    jobs, cycle, hold = Jobs(), SimpleNamespace(material=np.zeros(3)), threading.Event()
    cycle.itself, watched = cycle, weakref.ref(cycle.material)
    jobs.start("long", lambda _: hold.wait())
    gc.collect()
    del cycle
    for number in range(100):
        jobs.start(str(number), lambda _: None)
    try:
        qtbot.waitUntil(lambda: watched() is None)
    finally:
        hold.set()
        jobs.close()
