"""Jobs for the tests of `Processes`. A worker imports them from here."""

import os
import time


def telling_who(notes, started=None):
    """Each result says which process gave it, and how many jobs that process has made with these notes."""
    notes.append(os.getpid())
    if started:
        started.touch()
    return lambda batch: [(item, os.getpid(), len(notes)) for item in batch]


def once_started(started, job):
    """Holds this process back until a worker has begun, or it would do all the work itself."""

    def waiting(batch):
        deadline = time.monotonic() + 120
        while not started.exists():
            assert time.monotonic() < deadline, "No worker has begun."
            time.sleep(0.01)
        return job(batch)

    return waiting


def spelled(batch):
    return [str(item) for item in batch]


def dying(started):
    started.touch()
    os._exit(1)


def failing(started):
    started.touch()
    raise OSError("disk is full")
