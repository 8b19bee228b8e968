"""Jobs for a crew, in a module that a spawned process can import."""

import os
from functools import partial


def who(_desk):
    return partial(map, lambda item: (item, os.getpid()))


def counting(desk, first, second):
    desk["rounds"] = desk.get("rounds", 0) + 1
    return partial(map, lambda _item: (desk["rounds"], first[0] + second[0]))


def dying(_desk, parent):
    return partial(map, lambda item: item if os.getpid() == parent else os._exit(1))


def failing(_desk, parent):
    def run(item):
        if os.getpid() != parent:
            raise OSError("the disk is full")
        return item

    return partial(map, run)
