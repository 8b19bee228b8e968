"""What a piece of work reads is recorded, even when a remembered result answers it."""

import pytest

from sortilege.model.dependencies import Memo, Recorder


def test_enclosing_work_depends_on_what_inner_work_reads_and_not_the_reverse():
    recorder = Recorder()
    with recorder.recording() as outer:
        recorder.note("entry", "before")
        with recorder.recording() as inner:
            recorder.note("image", "map.png")
        recorder.note("entry", "after")
    assert inner == {("image", "map.png")}
    assert outer == {("entry", "before"), ("image", "map.png"), ("entry", "after")}


def test_work_that_fails_still_counts_what_it_read():
    recorder = Recorder()
    with recorder.recording() as outer, pytest.raises(KeyError), recorder.recording():
        recorder.note("entry", "missing")
        raise KeyError
    assert outer == {("entry", "missing")}


def test_a_memo_works_once_and_notes_its_reads_each_time():
    recorder, calls = Recorder(), []

    def read(name):
        calls.append(name)
        recorder.note("entry", name)
        return name.upper()

    memo = Memo(recorder, read)
    for name in ("fire", "ice", "fire"):
        with recorder.recording() as noted:
            assert memo(name) == name.upper()
        assert noted == {("entry", name)}
    assert calls == ["fire", "ice"]


def test_in_stages_each_item_keeps_what_every_stage_read_for_it():
    recorder, order = Recorder(), []

    def stage(name):
        return lambda item: (order.append(name + item), recorder.note(name, item))

    with recorder.recording() as outer:
        reads = recorder.in_stages("ab", [stage("1"), stage("2")])
    assert order == ["1a", "1b", "2a", "2b"]
    assert reads == [{("1", "a"), ("2", "a")}, {("1", "b"), ("2", "b")}]
    assert outer == reads[0] | reads[1]
