from contextlib import closing

from sortilege.build.driver import Builder


def build(paths, output, **settings):
    with closing(Builder(paths, output, **settings)) as builder:
        return builder.build()


def contents(folder):
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in folder.rglob("*") if it.is_file()}


def assert_same(folder, reference):
    """Names the files that differ, rather than print them whole."""
    found, expected = contents(folder), contents(reference)
    differing = sorted(
        name for name in found.keys() | expected.keys() if found.get(name) != expected.get(name)
    )
    assert not differing, differing
