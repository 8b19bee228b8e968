"""Work shared between processes comes back whole, whatever happens to a worker."""

import os

import pytest

from build.jobs import dying, failing, once_started, spelled, telling_who
from sortilege.build.processes import Processes


def shared(processes, notes, started):
    job = once_started(started, telling_who([]))
    return list(processes.each(range(500), job, telling_who, notes, started))


def test_workers_take_a_share_and_each_item_gets_its_own_result(tmp_path):
    with Processes(2, large=1) as processes:
        results = shared(processes, [], tmp_path / "started")
    assert sorted((item, result[0]) for item, result in results) == [(item, item) for item in range(500)]
    assert len({result[1] for _, result in results}) == 2


def test_little_work_stays_in_this_process():
    with Processes(3, large=501) as processes:
        results = processes.each(range(500), telling_who([]), telling_who, [])
        assert {result[1] for _, result in results} == {os.getpid()}


def test_a_worker_keeps_an_argument_from_one_job_to_the_next(tmp_path):
    kept = []
    with Processes(2, large=1) as processes:
        rounds = [shared(processes, notes, tmp_path / str(at)) for at, notes in enumerate([kept, kept, []])]
    counts = [{result[2] for _, result in results if result[1] != os.getpid()} for results in rounds]
    assert counts == [{1}, {2}, {1}]


def test_the_share_of_a_dead_worker_is_done_here(tmp_path):
    started = tmp_path / "started"
    with Processes(2, large=1) as processes:
        for _ in range(2):
            results = dict(processes.each(range(300), once_started(started, spelled), dying, started))
            assert results == {item: str(item) for item in range(300)}


def test_an_error_in_a_worker_is_raised_here(tmp_path):
    started = tmp_path / "started"
    with Processes(2, large=1) as processes, pytest.raises(OSError, match="disk is full"):
        list(processes.each(range(300), once_started(started, spelled), failing, started))


def test_progress_reaches_the_total(tmp_path):
    told = []
    with Processes(2, lambda *counts: told.append(counts), large=1) as processes:
        shared(processes, [], tmp_path / "started")
    assert told == sorted(told)
    assert told[-1] == (500, 500)


def test_a_worker_makes_its_next_job_once_when_it_is_told_to_prepare(tmp_path):
    notes, started = [], tmp_path / "prepared"
    with Processes(2, large=1) as processes:
        shared(processes, [], tmp_path / "started")
        processes.prepare(telling_who, notes, started)
        once_started(started, spelled)([])
        results = shared(processes, notes, started)
    assert {result[2] for _, result in results if result[1] != os.getpid()} == {1}
