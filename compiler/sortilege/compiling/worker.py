"""One other process of a crew, and the loop that it runs."""

from __future__ import annotations

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any


class _Post:
    """Sends from a thread, so that neither process waits for the other to read."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._sender = ThreadPoolExecutor(1)

    def send(self, *message: object) -> None:
        self._sender.submit(self._pipe.send_bytes, pickle.dumps(message, pickle.HIGHEST_PROTOCOL))

    def close(self) -> None:
        self._sender.shutdown(cancel_futures=True)
        self._pipe.close()


class Worker:
    def __init__(self) -> None:
        # Spawn is what Windows and macOS use, and the only way that is safe beside a server's threads.
        context = multiprocessing.get_context("spawn")
        (orders, order), (self.answers, answer) = context.Pipe(duplex=False), context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(orders, answer), daemon=True)
        self._process.start()
        orders.close()
        answer.close()
        self._post = _Post(order)
        self._shared: Sequence[object] = ()
        # The places of the items that it was given and has not answered for.
        self.owed: deque[range] = deque()

    def begin(self, prepare: Callable[..., object], shared: Sequence[object]) -> None:
        """What it was sent for the round before is not sent again."""
        kept = 0
        while kept < min(len(shared), len(self._shared)) and shared[kept] is self._shared[kept]:
            kept += 1
        self._post.send("begin", prepare, kept, shared[kept:])
        self._shared = shared

    def give(self, places: range, items: Sequence[object]) -> None:
        self.owed.append(places)
        self._post.send("run", items)

    def collect(self) -> tuple[range, list[Any]] | None:
        """Its oldest results, or None if it has died."""
        try:
            results, error = self.answers.recv()
        except (EOFError, OSError):
            return None
        if error:
            raise error
        return self.owed.popleft(), results

    def dismiss(self) -> None:
        # It holds nothing worth the half second that a tidy exit would take.
        self._process.kill()
        self._process.join()
        self._post.close()
        self.answers.close()


def _leave_with_parent() -> None:
    """A worker that outlived a killed build would go on writing under the next one."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _serve(orders: Connection, answers: Connection) -> None:
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The sending thread must get its turn soon, since the parent may be waiting for the rest of a message.
    sys.setswitchinterval(0.0005)
    gc.disable()
    post, desk, shared = _Post(answers), dict[str, Any](), list[Any]()
    while True:
        try:
            match orders.recv():
                case "begin", prepare, kept, fresh:
                    shared[kept:] = fresh
                    run = prepare(desk, *shared)
                case "run", items:
                    post.send(list(run(items)), None)
        except EOFError:
            return
        except Exception as error:
            post.send(None, error)
