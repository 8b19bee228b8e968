"""Work shared between processes comes back whole and in order, whatever happens to a worker."""

import os

import pytest

from build.jobs import counting, dying, failing, who
from sortilege.compiling.crew import Crew


def test_each_process_takes_a_share_and_results_keep_their_order():
    with Crew(3, worth_sharing=1) as crew:
        results = crew.map(who, (), range(500))
    assert [item for item, _ in results] == list(range(500))
    assert len({process for _, process in results}) == 3


def test_little_work_stays_in_this_process():
    with Crew(3, worth_sharing=501) as crew:
        assert {process for _, process in crew.map(who, (), range(500))} == {os.getpid()}


def test_a_process_keeps_its_desk_and_what_was_shared():
    kept = [10]
    with Crew(2, worth_sharing=1) as crew:
        assert set(crew.map(counting, (kept, [1]), range(50))) == {(1, 11)}
        assert set(crew.map(counting, (kept, [2]), range(50))) == {(2, 12)}
        assert set(crew.map(counting, ([20], [2]), range(50))) == {(3, 22)}


def test_the_share_of_a_dead_worker_is_done_here():
    with Crew(2, worth_sharing=1) as crew:
        assert crew.map(dying, (os.getpid(),), range(300)) == list(range(300))


def test_an_error_in_a_worker_is_raised_here():
    with Crew(2, worth_sharing=1) as crew, pytest.raises(OSError, match="disk is full"):
        crew.map(failing, (os.getpid(),), range(300))


def test_progress_reaches_the_total():
    told = []
    with Crew(2, lambda *it: told.append(it), worth_sharing=1) as crew:
        crew.map(who, (), range(300))
    assert told == sorted(told)
    assert told[-1] == (300, 300)
