"""The separate tries of a `count` or a `pool`."""

from __future__ import annotations

from sortilege.model.operations import OPERATIONS
from sortilege.model.trees import Tree, branches, cost_of, names_in
from sortilege.runtime.closures import Closure, Scope
from sortilege.runtime.dice import Roller, check_tries
from sortilege.runtime.pools import Items
from sortilege.runtime.store import Store

# These special operations throw no die of their own, and evaluate nothing twice.
_WITHOUT_DICE = ("name", "record", "if", "and", "or", "otherwise", "call")
_DICE_TERMS = ("dice", "throw", "face")


def tries(count: Closure, attempt: Closure, tree: Tree, store: Store) -> Closure:
    """The results of separate tries of `attempt`, whose formula is `tree`."""
    cost, is_alike = cost_of(tree), _throws_alike(tree, store)

    def attempts(scope: Scope, roller: Roller) -> Items:
        times = check_tries(count(scope, roller))
        roller.spend(times * cost)
        results = []
        for left in reversed(range(times)):
            roller.tries_left = left if is_alike else 0
            results.append(attempt(scope, roller))
        return tuple(results)

    return attempts


def _throws_alike(tree: Tree, store: Store) -> bool:
    """Whether a formula and the rules that it calls all throw the same dice.

    A player can then be asked for those of every try at once.
    """
    trees, called, terms = [tree], set(), []
    while trees:
        for branch in branches(trees.pop()):
            if branch[0] == "call" and branch[1] not in called:
                called.add(branch[1])
                trees += [step["tree"] for step in store.rule(branch[1])["steps"].values()]
            if OPERATIONS[branch[0]].get("special") and branch[0] not in _WITHOUT_DICE:
                terms.append(branch)
    if not terms or terms[0][0] not in _DICE_TERMS:
        return False
    # A name may have another value in each rule.
    if called and names_in(terms[0]):
        return False
    return all(term == terms[0] for term in terms)
