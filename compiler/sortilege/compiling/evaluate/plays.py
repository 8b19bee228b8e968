"""A sheet's examples of play: played at each build, and kept with their log for the book."""

from __future__ import annotations

from sortilege.compiling.evaluate.messages import in_every_language
from sortilege.compiling.lower.context import Lowering
from sortilege.model.declarations import Declaration
from sortilege.model.sheets import PlayExample, PlayStep
from sortilege.model.texts import translate
from sortilege.runtime.errors import EXPECTED_ERRORS, Refused, WordedError, worded
from sortilege.runtime.evaluate import Evaluator
from sortilege.runtime.inputs import BOOLEANS, InputReader
from sortilege.runtime.phrases import phrase
from sortilege.runtime.scene.attempt import find_action
from sortilege.runtime.scene.game import Game
from sortilege.runtime.scene.party import Party
from sortilege.runtime.scene.saved import open_saved
from sortilege.runtime.scene.scene import Scene
from sortilege.runtime.scene.steps import Step
from sortilege.runtime.values import Value, public, spell_key
from sortilege.schema.sheets import PLAY_VERBS
from sortilege.source.nodes import Mapping, Node, as_written

# What an example may expect: each value, with its declaration, by name.
_Found = dict[str, tuple[Value, Declaration]]


def play_example(
    lowering: Lowering, evaluator: Evaluator, sheet_id: str, node: Mapping, example: PlayExample
) -> None:
    """Add to each step what came of it. The first step that goes wrong stops the example."""
    player = _Player(lowering, evaluator, sheet_id)
    for written, step in zip(node.mappings("steps"), example["steps"], strict=True):
        if not lowering.failed:
            player.play(written, step)


def _text(node: Mapping, key: str) -> str:
    written = node.scalar(key)
    return written.text.strip() if written else ""


class _Player:
    def __init__(self, lowering: Lowering, evaluator: Evaluator, sheet_id: str) -> None:
        self.lowering = lowering
        self.game = Game(evaluator)
        self.sheet_id = sheet_id
        self.scene = Scene(evaluator)
        self.languages = evaluator.store.data["languages"]

    def play(self, node: Mapping, step: PlayStep) -> None:
        verbs = [verb for verb in PLAY_VERBS if verb in node.values]
        if len(verbs) != 1:
            self.lowering.error("bad-sheet/step", node.span, names=", ".join(PLAY_VERBS))
            return
        written = node.scalar("from") if verbs == ["add"] else None
        source = self.lowering.reference(written, None) if written else self.sheet_id
        if not source:
            return
        who, expected = _text(node, "who") or self.scene.turn or "", _text(node, "refused").lower()
        is_expected = bool(expected) and BOOLEANS.get(expected) is not False
        done = None
        try:
            done = self._take(verbs[0], node, who, source)
        except Refused as refusal:
            if not is_expected or expected not in (*BOOLEANS, refusal.id):
                place = node.values.get("refused", node.values[verbs[0]])
                self.lowering.error(
                    "failed-example/refused", place.span, id=refusal.id, why=in_every_language(refusal)
                )
            step["refused"] = {
                lang: {"title": self._title(node, who, lang), "message": refusal.in_language(lang).message}
                for lang in self.languages
            }
        except EXPECTED_ERRORS as error:
            self._report(worded(error, None), node.values[verbs[0]])
        else:
            if is_expected:
                self.lowering.error("failed-example/not-refused", node.values["refused"].span)
            step["told"] = self.scene.to_json()["log"][-1]["told"]
            self.scene.forget(0)
        if not self.lowering.failed and "expect" in node.values:
            self._check(
                node.mapping("expect"), _text(node, "who") or (done.character if done else None) or who, done
            )

    def _report(self, error: WordedError, place: Node) -> None:
        self.lowering.error("failed-example/error", place.span, why=in_every_language(error))

    def _take(self, verb: str, node: Mapping, who: str, source: str) -> Step:
        """`source` is the sheet or the entry of a character that is added."""
        scene, word = self.scene, _text(node, verb)
        given = {name: as_written(value) for name, value in node.mapping("given").values.items()}
        dice = [face.value for face in node.scalars("dice") if isinstance(face.value, int)]
        match verb:
            case "add":
                scene.add(source, word, given, dice=dice)
                return scene.log[-1]
            case "act":
                targets = (
                    [name.text.strip() for name in node.scalars("targets")]
                    if "targets" in node.values
                    else None
                )
                return scene.act(who, word, given, targets=targets, dice=dice)
            case "turn":
                return (
                    scene.next_turn(dice=dice) if word.lower() == "next" else scene.roll_initiative(dice=dice)
                )
            case "wait":
                return scene.pass_time(word, dice=dice)
            case "moment":
                return scene.moment(word, dice=dice)
            case "set":
                return scene.set(word, given, dice=dice)
        return scene.remove(word, dice=dice)

    def _party(self) -> Party:
        return Party(self.game, open_saved(self.scene.to_json())[0])

    def _title(self, node: Mapping, who: str, lang: str) -> str:
        if "act" not in node.values:
            return who
        actor = self._party().character(who)
        action_id = find_action(actor, _text(node, "act"))
        label = translate(self.game.action_name(action_id, actor.sheet.actions[action_id]), lang)
        return phrase("scene-part", lang, label=who, value=label)

    def _found(self, who: str, done: Step | None) -> _Found:
        """Any effect reads here as a yes or no."""
        party, lang = self._party(), self.scene.lang
        found: _Found = {}
        for character in party.playable():
            sheet, values = character.sheet, character.values
            own: _Found = {
                name: (public(values.get(name), lang), declared)
                for name, declared in sheet.declarations.items()
            }
            own |= {name: (bool(values[name]), {"type": "boolean"}) for name in sheet.effects}
            found |= {f"{character.name}.{name}": pair for name, pair in own.items()}
            found |= own if character.name == who else {}
        if done and done.action:
            action = party.character(done.character).sheet.actions[done.action]
            declarations = self.game.outputs(action) | (
                self.game.outputs(action["targets"]) if done.targets else {}
            )
            found |= {name: (value, declarations[name]) for name, value in done.outputs.items()}
        return found

    def _check(self, expect: Mapping, who: str, done: Step | None) -> None:
        lowering, found = self.lowering, self._found(who, done)
        reader = InputReader(self.game.store, lowering.pack.id, (lowering.pack.id, *lowering.pack.required))
        for key, node in expect.values.items():
            if (name := lowering.known_name(key, expect.keys[key], found)) is None:
                continue
            (actual, declared), written = found[name], as_written(node)
            try:
                expected = (
                    None if written is None else public(reader.read(written, declared, name), self.scene.lang)
                )
            except WordedError as error:
                lowering.error("failed-example/input", node.span, why=in_every_language(error))
                continue
            if actual != expected:
                lowering.error(
                    "failed-example",
                    node.span,
                    name=name,
                    expected=spell_key(expected),
                    found=spell_key(actual),
                )
