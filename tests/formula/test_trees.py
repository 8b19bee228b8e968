"""The traversal knows which names a loop gives."""

from sortilege.model.trees import name_uses, names_in, substitute

N, L = ["name", "n"], ["name", "L"]


def loop(name, items, result):
    return ["each", name, items, ["list", result]]


def test_a_loop_s_name_is_its_own_only_inside_it():
    assert names_in(loop("n", L, N)) == {"L"}
    assert names_in(["+", N, ["sum", loop("n", L, N)]]) == {"L", "n"}
    assert names_in(loop("n", N, N)) == {"n"}


def test_a_use_inside_a_loop_or_a_count_is_repeated():
    assert sorted(name_uses(loop("x", L, N))) == [("L", False), ("n", True)]
    assert sorted(name_uses(["count", L, ["record", {"a": N}]])) == [("L", False), ("n", True)]


def test_substitution_leaves_a_loop_s_name_alone():
    assert substitute(loop("n", N, N), {"n": 3}) == loop("n", 3, N)


def test_a_loop_does_not_capture_a_name_that_is_put_into_it():
    assert substitute(loop("n", 1, ["*", N, L]), {"L": N}) == loop("n′", 1, ["*", ["name", "n′"], N])
