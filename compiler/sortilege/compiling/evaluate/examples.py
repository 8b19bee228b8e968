"""A rule's worked examples: run at each build, and kept with their results for the book."""

from __future__ import annotations

from collections.abc import Collection
from fractions import Fraction

from sortilege.compiling.evaluate.messages import in_every_language
from sortilege.compiling.lower.context import Lowering
from sortilege.compiling.resolve.system import System
from sortilege.diagnostics import Report
from sortilege.formula.scope import spelled_in
from sortilege.model.declarations import Declaration
from sortilege.model.entries import Example, ExampleChance
from sortilege.runtime.dice import Roller
from sortilege.runtime.errors import InputError, Refused, RuleError, UnknownEntry
from sortilege.runtime.evaluate import Evaluator, Rule, Scope
from sortilege.runtime.inputs import BOOLEANS, InputReader, check_bounds, read_number
from sortilege.runtime.odds import Solver
from sortilege.runtime.registry import run_once
from sortilege.runtime.roll import Roll
from sortilege.runtime.values import Text, Value, encode, spell_key
from sortilege.source.nodes import Mapping, Node, Scalar, as_written


class _Stop(Exception):
    """The example cannot go on; the report says why."""


def example_result(
    system: System, evaluator: Evaluator, rule_id: str, node: Mapping, languages: list[str], report: Report
) -> Example:
    """The example's inputs, and what came of them."""
    lowering = Lowering(system, node.file.pack, report)
    try:
        return _Example(lowering, evaluator, evaluator.rule(rule_id), node).run(languages)
    except (_Stop, UnknownEntry):
        return {}
    except (RuleError, RecursionError) as error:
        why = in_every_language(error if isinstance(error, RuleError) else RuleError("too-deep"))
        report.add("failed-example/error", node.values.get("dice", node).span, why=why)
        return {}


def _same(actual: Value, expected: Value) -> bool:
    if isinstance(actual, Text) and isinstance(expected, Text):
        return any(text in actual.values() for text in expected.values())
    return bool(actual == expected)


def _parts_of(declared: Declaration, key: str) -> dict[str, Declaration]:
    """What may follow a dot after a value of this type. In a map, any `key` may."""
    match declared["type"]:
        case "record":
            return declared["fields"]
        case "map":
            return {key: declared["of"]}
        case "measure":
            return {"amount": {"type": "number"}, "unit": {"type": "choice", "options": [], "open": True}}
    return {}


class _Example:
    def __init__(self, lowering: Lowering, evaluator: Evaluator, rule: Rule, node: Mapping) -> None:
        self.lowering = lowering
        self.evaluator = evaluator
        self.rule = rule
        self.node = node
        pack = lowering.system.index.packs[node.file.pack]
        self.reader = InputReader(evaluator.store, pack.id, (pack.id, *pack.required))

    def stop(self, key: str, node: Node, **details: object) -> _Stop:
        self.lowering.report.add(key, node.span, nearest=None, also=None, **details)
        return _Stop()

    def run(self, languages: list[str]) -> Example:
        inputs = self._inputs()
        written = self.node.mapping("given").values
        result: Example = {
            "given": {name: encode(value) for name, value in inputs.items() if spelled_in(name, written)}
        }
        refused = self.node.scalar("refused")
        if refused and BOOLEANS.get(refused.text.lower()) is False:
            refused = None
        if not (refused or self.node.mapping("expect").values or self.node.mapping("odds").values):
            raise self.stop("failed-example/empty", self.node)
        try:
            for name, declared in self.rule.inputs.items():
                check_bounds(inputs[name], declared)
            if "dice" in self.node.values or not self.rule.rolls:
                result |= self._roll(inputs, languages)
            if "odds" in self.node.values or "outputs" not in result:
                result |= self._solve(inputs, check_expect="outputs" not in result)
        except Refused as refusal:
            if not refused or refused.text.lower() not in (*BOOLEANS, refusal.id):
                raise self.stop(
                    "failed-example/refused",
                    refused or self.node,
                    id=refusal.id,
                    why=in_every_language(refusal),
                ) from None
            message = {lang: refusal.in_language(lang).message for lang in languages}
            return result | {"refused": {"id": refusal.id, "message": message}}
        if refused:
            raise self.stop("failed-example/not-refused", refused)
        return result

    def _inputs(self) -> Scope:
        given = self.node.mapping("given")
        for key, value in given.values.items():
            self._read(value, self.rule.inputs[self._known(key, given.keys[key], self.rule.inputs)], key)
        try:
            return dict(
                self.reader.read_all(
                    {key: as_written(value) for key, value in given.values.items()}, self.rule.inputs
                )
            )
        except InputError as error:
            raise self.stop("failed-example/input", given, why=in_every_language(error)) from None

    def _known(self, name: str, place: Node, known: Collection[str]) -> str:
        found = self.lowering.known_name(name, place, known)
        if found is None:
            raise _Stop
        return found

    def _read(self, node: Node, declared: Declaration, name: str) -> Value:
        if isinstance(node, Scalar) and declared["type"] == "ref" and not node.is_null:
            full_id = self.lowering.reference(node, declared["to"])
            if not full_id or full_id not in self.evaluator.store.entries:
                raise _Stop
        written = as_written(node)
        try:
            return None if written is None else self.reader.read(written, declared, name)
        except (InputError, Refused) as error:
            if error.code == "not-entry" and self.lowering.report.has_errors():
                raise _Stop from None
            raise self.stop("failed-example/input", node, why=in_every_language(error)) from None

    def _output(self, dotted: str, place: Node) -> tuple[list[str], Declaration]:
        """The path that `effects.armour` spells, and the declaration at its end."""
        first, *rest = dotted.split(".")
        path = [self._known(first, place, self.rule.outputs)]
        declared = self.rule.declarations[path[0]]
        for name in rest:
            parts = _parts_of(declared, name)
            path.append(self._known(name, place, parts))
            declared = parts[path[-1]]
        return path, declared

    def _expectations(self, node: Mapping, prefix: str = "") -> list[tuple[list[str], Value, Node]]:
        found = []
        for key, written in node.values.items():
            path, declared = self._output(prefix + key, node.keys[key])
            if isinstance(written, Mapping) and declared["type"] in ("record", "map", "measure"):
                found += self._expectations(written, f"{prefix}{key}.")
            else:
                found.append((path, self._read(written, declared, prefix + key), written))
        return found

    def _roll(self, inputs: Scope, languages: list[str]) -> Example:
        faces = [face.value for face in self.node.scalars("dice") if isinstance(face.value, int)]
        scope, roller = dict(inputs), Roller(forced=faces)
        run_once(self.evaluator, self.rule, scope, roller)
        if len(faces) > len(roller.thrown):
            raise RuleError("dice-left-over", given=len(faces), used=len(roller.thrown))
        for path, expected, written in self._expectations(self.node.mapping("expect")):
            actual: Value = scope
            for name in path:
                actual = None if actual is None else actual.get(name)
            if not _same(actual, expected):
                self.lowering.error(
                    "failed-example",
                    written.span,
                    name=".".join(path),
                    expected=spell_key(expected),
                    found=spell_key(actual),
                )
        rolls = {
            lang: Roll(self.evaluator, self.rule, scope, roller.thrown, None, lang) for lang in languages
        }
        return {
            "dice": [{"sides": sides, "face": face} for sides, face in roller.thrown],
            "outputs": {name: encode(scope[name]) for name in self.rule.outputs},
            "trace": {lang: roll.to_json()["trace"] for lang, roll in rolls.items()},
        }

    def _solve(self, inputs: Scope, *, check_expect: bool) -> Example:
        odds = Solver(self.evaluator).odds(self.rule, inputs)
        claims = []
        if check_expect:
            # With no dice given, what an example expects has to hold on every roll.
            for path, value, written in self._expectations(self.node.mapping("expect")):
                parts = (
                    value.items()
                    if isinstance(value, dict) and not isinstance(value, Text)
                    else [(None, value)]
                )
                claims += [
                    ([*path, part] if part else path, inner, Fraction(1), written) for part, inner in parts
                ]
        written_odds = self.node.mapping("odds")
        for key in written_odds.values:
            path, declared = self._output(key, written_odds.keys[key])
            chances = written_odds.mapping(key)
            for spelled, written in chances.values.items():
                claims.append(
                    (path, self._read(chances.keys[spelled], declared, key), self._chance(written), written)
                )
        shown: list[ExampleChance] = []
        for path, value, expected, written in claims:
            name = ".".join(path)
            found = sum(
                chance
                for result, chance in odds.get(name, {None: Fraction(1)}).items()
                if _same(result, value)
            )
            if found != expected:
                self.lowering.error(
                    "failed-example/odds",
                    written.span,
                    name=name,
                    value=spell_key(value),
                    expected=str(expected),
                    found=str(found),
                )
            shown.append({"output": name, "value": encode(value), "chance": str(found)})
        return {"odds": shown}

    def _chance(self, node: Node) -> Fraction:
        text = str(as_written(node)).strip()
        number = read_number(text.removesuffix("%"))
        if number is None:
            raise self.stop("failed-example/chance", node, found=text)
        return Fraction(number, 100 if text.endswith("%") else 1)
