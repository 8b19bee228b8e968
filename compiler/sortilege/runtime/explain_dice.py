"""Dice in a trace, each marked as kept, dropped, thrown again or exploded."""

from __future__ import annotations

from typing import TYPE_CHECKING

from sortilege.model.declarations import Declaration
from sortilege.model.operations import FUDGE_FACES, LOOSE
from sortilege.model.parts import item_type
from sortilege.model.trees import Tree, operands
from sortilege.runtime import throws
from sortilege.runtime.dice import check_tries
from sortilege.runtime.explain_lists import listed
from sortilege.runtime.explain_loops import explain_turn
from sortilege.runtime.explanation import Explanation, Frame
from sortilege.runtime.pools import sort_pool
from sortilege.runtime.print_dice import DiceTerm, single_die
from sortilege.runtime.throws import Face
from sortilege.runtime.values import Record, Value
from sortilege.runtime.wording import Wording

if TYPE_CHECKING:
    from sortilege.runtime.explain import Explainer


def explain_term(explainer: Explainer, term: DiceTerm, frame: Frame, face: Declaration | None) -> Explanation:
    """`face` declares the faces of a single die that are not numbers."""
    count = explainer.aside(term.times, frame).value
    die = _die(explainer, term.die, frame)
    keeping = [explainer.aside(part, frame).value for part in term.keeping]
    words, name = explainer.words, _notation(count, die, keeping)
    if count <= 0:
        return Explanation(0, f"{name} (0)")
    dice = throws.throw_dice(count, die, explainer.roller)
    results = list(map(throws.result_of, dice))
    shown, dropped = [_faces(words, faces, face) for faces in dice], throws.dropped_places(results, *keeping)
    text = words.kept_and_dropped(
        [text for place, text in enumerate(shown) if place not in dropped],
        [text for place, text in enumerate(shown) if place in dropped],
    )
    value = results[0] if count == 1 and not dropped else throws.kept_total(results, *keeping)
    is_worked = count > 1 or len(dice[0]) > 1 or bool(dropped)
    return Explanation(value, f"{name} ({text})", worked=is_worked, dice=True)


def explain_pool(explainer: Explainer, tree: Tree, frame: Frame, expected: Declaration | None) -> Explanation:
    """`pool`, `throws` and `draw`. The faces are told in the order that they fell."""
    operation, wanted, source, ordering = tree
    words, roller, item = explainer.words, explainer.roller, item_type(expected)
    count, order = check_tries(explainer.aside(wanted, frame).value), explainer.evaluate(ordering, frame)[0]
    die_tree = source if operation == "throws" else single_die(source)
    # A die whose sides are rolled is another die at each try.
    is_same_die = die_tree and not any(explainer.evaluator.facts.of(part).rolls for part in operands(source))
    if operation == "draw":
        items = explainer.aside(source, frame).value
        drawn = throws.draw(count, items, roller)
        name = words.say("drawn", count=count, size=len(items))
        value, text = sort_pool(drawn, order), words.value(tuple(drawn), item and expected)
    elif operation == "throws" or (count and is_same_die):
        die = _die(explainer, die_tree, frame)
        dice = throws.throw_dice(count, die, roller)
        name, text = _notation(count, die, []), ", ".join(_faces(words, faces, item) for faces in dice)
        if operation == "throws":
            value = throws.pool_of_faces(dice, order)
        else:
            value = sort_pool(map(throws.result_of, dice), order)
    else:
        labels = (words.say("try", number=number + 1) for number in range(count))
        results = [explain_turn(explainer, source, frame, label, item) for label in labels]
        tries = listed(words, results, expected)
        return tries._replace(value=sort_pool(tries.value, order))
    if not value:
        return words.bare(value)
    return Explanation(value, f"{name} ({text})", LOOSE, fact=True, dice=True)


def _die(explainer: Explainer, tree: Tree, frame: Frame) -> Value:
    """The roll has checked the sides, unless it threw no such die, and then any number will do."""
    if tree[0] == "die":
        return Record(sides=explainer.aside(tree[1], frame).value, faces=None, again=())
    return explainer.aside(tree, frame).value


def _notation(count: int, die: Record, keeping: list[Value]) -> str:
    """A die with listed faces goes by its size, as it does at the table."""
    explodes = any(again["how"] == "explode" for again in die["again"])
    marks = ("!!" if keeping else "!") if explodes else ""
    sides = "F" if die["faces"] == FUDGE_FACES else die["sides"]
    return f"{count}d{sides}{marks}{''.join(map(str, keeping))}"


def _faces(words: Wording, faces: list[Face], declared: Declaration | None) -> str:
    """All that one die showed: `6 exploded + 1 thrown again → 4`."""
    shown = [(words.item(face.value, declared), face.then) for face in faces]
    return " ".join(words.say(f"face-{then}", face=text) if then else text for text, then in shown)
