"""A rule's formulas in words: labels in place of names, and links to the tables and rules that they use."""

from __future__ import annotations

from fractions import Fraction

from sortilege.book.writer import Writer
from sortilege.runtime.display import ATOM, BINDING, LOOSE, SIGNS, bracket, humanize
from sortilege.runtime.trees import operands
from sortilege.runtime.values import Declaration, Json, Tree

_SIGNS = SIGNS | {"-": "−"}
_WORDED = ("floor", "ceil", "round", "abs", "size", "sum", "any", "all", "first", "unique")
_COMPARED = BINDING["=="]


class Reading:
    """`names` declares what the formulas may name."""

    def __init__(self, writer: Writer, names: dict[str, Declaration]) -> None:
        self.writer = writer
        self.store = writer.store
        self.names = names

    def __call__(self, tree: Tree, expected: Declaration | None = None, needed: int = LOOSE) -> str:
        return bracket(*self._read(tree, expected or {}), needed)

    def _term(self, declared: Declaration, name: str) -> str:
        if "label" not in declared and name in ("amount", "unit", "name", "tags", "this"):
            return self.writer.styled("var", self.writer.words[f"f-{name}"])
        return self.writer.styled("var", self.writer.label(declared, name))

    def _rule_parts(self, rule_id: str) -> dict[str, Declaration]:
        rule = self.store.entry(rule_id)
        return dict(rule["inputs"] | rule["steps"])

    def _declared(self, tree: Tree) -> Declaration:
        """As much of a tree's type as labels need."""
        match tree:
            case str() if tree in self.writer.atlas.outlines:
                return {"type": "ref", "to": self.writer.atlas.outlines[tree]["kind"]}
            case ["name", name]:
                return self.names.get(name, {})
            case ["get", holder, str(name)]:
                outer = self._declared(holder)
                if "to" in outer:
                    return self.store.declaration(outer["to"], name) or {}
                return dict(outer.get("fields", {}).get(name) or outer.get("of", {}))
            case ["get" | "first", holder, *_]:
                return dict(self._declared(holder).get("of", {}))
            case ["lookup" | "find", str(table), _]:
                return {"type": "record", "fields": self.store.entry(table)["columns"]}
            case ["call", rule_id, _]:
                return {"type": "record", "fields": self._rule_parts(rule_id)}
            case ["each", name, items, body]:
                return self._inside(name, items)._declared(body)
            case ["list", first, *_]:
                return {"type": "list", "of": self._declared(first)}
            case ["if", _, yes, no] | ["otherwise" | "merge" | "concat", yes, no]:
                return self._declared(yes) or self._declared(no)
            case ["apply" | "unique", inner, *_]:
                return self._declared(inner)
        return {}

    def _inside(self, name: str, items: Tree) -> Reading:
        """A loop's item goes by the name of its kind, if it has one."""
        item = self._declared(items).get("of", {})
        label = self.writer.atlas.outlines[item["to"]]["names"] if "to" in item else None
        if not label or any(it.get("label") == label for it in self.names.values()):
            label = {self.writer.lang: self.writer.edition.words["f-item"]}
        while any(it.get("label") == label for it in self.names.values()):
            label = {lang: f"{it}′" for lang, it in label.items()}
        return Reading(self.writer, self.names | {name: item | {"label": label}})

    def _literal(self, value: Json, expected: Declaration) -> str:
        writer = self.writer
        if not isinstance(value, str):
            return writer.text(writer.edition.display.value(value, {}))
        if value in writer.atlas.outlines:
            return writer.link(value)
        if value in self.store.units:
            return writer.text(writer.edition.display.unit(value, None))
        options = expected.get("options") or expected.get("keywords") or []
        return writer.say("quoted", text=writer.text(writer.edition.display.option(value, options)))

    def _arguments(self, given: dict[str, Tree], declared: dict[str, Declaration]) -> str:
        """Those that only pass on a value of the same name or label go without saying."""
        named = [
            (self._term(declared.get(name, {}), name), self(tree, declared.get(name), _COMPARED + 1))
            for name, tree in given.items()
            if not (isinstance(tree, list) and tree[0] == "name" and tree[1].lower() == name.lower())
        ]
        parts = [f"{label} = {value}" for label, value in named if label != value]
        return f" ({', '.join(parts)})" if parts else ""

    def _read(self, tree: Tree, expected: Declaration) -> tuple[str, int]:
        writer, say = self.writer, self.writer.say
        match tree:
            case ["name", name]:
                return self._term(self.names.get(name, {}), name), ATOM
            case ["decimal", top, bottom]:
                return writer.edition.display.number(Fraction(top, bottom)), ATOM
            case ["dice", count, sides, *keep]:
                size, faces = (str(it) if isinstance(it, int) else f"({self(it)})" for it in (count, sides))
                if keep:
                    return say(f"f-{keep[0]}", dice=f"{size}d{faces}", count=self(keep[1])), _COMPARED
                return f"{size}d{faces}", ATOM
            case ["in", item, items]:
                left = self(item, self._declared(items).get("of"), _COMPARED + 1)
                right = self(items, {"of": self._declared(item)}, _COMPARED + 1)
                return say("f-in", item=left, items=right), _COMPARED
            case ["not", ["has", inner]]:
                return say("f-lacks", value=self(inner, None, ATOM)), _COMPARED
            case ["has", inner]:
                return say("f-has", value=self(inner, None, ATOM)), _COMPARED
            case ["not", inner]:
                return say("f-not", value=self(inner, None, ATOM)), _COMPARED
            case [operation, left, right] if operation in BINDING:
                binding = BINDING[operation]
                sign = (
                    writer.words.get(f"f-{operation}")
                    or writer.text(f"x {_SIGNS.get(operation, operation)}")[2:]
                )
                first = self(left, self._declared(right) or expected, binding)
                return f"{first} {sign} {self(right, self._declared(left) or expected, binding + 1)}", binding
            case ["negate", inner]:
                return f"−{self(inner, None, ATOM)}", BINDING["*"]
            case ["if", test, yes, no]:
                return say("f-if", test=self(test), yes=self(yes, expected, 1), no=self(no, expected)), LOOSE
            case ["count", tries, test]:
                return say("f-count", tries=self(tries, None, ATOM), test=self(test)), LOOSE
            case ["measure", None, unit]:
                return self._literal(unit, expected), ATOM
            case ["measure", amount, unit]:
                return f"{self(amount, None, BINDING['*'])} {self._literal(unit, {})}", BINDING["*"]
            case ["convert", measure, unit, *_]:
                return say("f-convert", value=self(measure), unit=self._literal(unit, {})), _COMPARED + 1
        return self._read_structure(tree, expected)

    def _read_structure(self, tree: Tree, expected: Declaration) -> tuple[str, int]:
        writer, say = self.writer, self.writer.say
        match tree:
            case ["get", ["name", "this"], str(name)]:
                return self._term(self._declared(tree), name), ATOM
            case ["get", holder, key]:
                outer = self._declared(holder)
                named = isinstance(key, str) and "keys" not in outer
                part = self._term(self._declared(tree), key) if named else self(key, outer.get("keys"), ATOM)
                return f"{self(holder, None, ATOM)} › {part}", ATOM
            case ["lookup" | "find", table, key]:
                column = self.store.entry(table)["columns"].get("key")
                return f"{writer.link(table)} ({self(key, column)})", ATOM
            case ["call", rule_id, given]:
                return writer.link(rule_id) + self._arguments(given, self._rule_parts(rule_id)), ATOM
            case ["apply", formula, given]:
                declared = self._declared(formula)
                variables = declared.get("variables") or declared.get("of", {}).get("variables", {})
                return self(formula, None, ATOM) + self._arguments(given, variables), ATOM
            case ["record", parts]:
                return self._arguments(parts, expected.get("fields", {})).strip() or "—", ATOM
            case ["list", *items]:
                listed = ", ".join(self(it, expected.get("of")) for it in items)
                return (f"({listed})" if items else writer.words["f-empty"]), ATOM
            case ["each", name, items, body]:
                return self._each(name, items, body), LOOSE
            case ["min" | "max" as word, *items]:
                return f"{word}({writer.words['f-comma'].join(' ' + self(it) for it in items).strip()})", ATOM
            case ["merge" | "concat" | "mod" as word, left, right]:
                parts = {"left": self(left, expected, _COMPARED), "right": self(right, expected, ATOM)}
                return say(f"f-{word}", **parts), _COMPARED
            case [word, inner] if word in _WORDED:
                return say(f"f-{word}", value=self(inner, None, _COMPARED + 1)), _COMPARED
            case [word, *_]:
                return f"{writer.text(humanize(word))} ({', '.join(map(self, operands(tree)))})", ATOM
        return self._literal(tree, expected), ATOM

    def _each(self, name: str, items: Tree, body: Tree) -> str:
        inner, condition = self._inside(name, items), ""
        match body:
            case ["if", test, kept, ["list"]]:
                body, condition = kept, " " + self.writer.say("f-where", test=inner(test))
        match body:
            case ["list", single]:
                body = single
        parts = {"item": inner(["name", name]), "items": self(items, None, ATOM)}
        if body == ["name", name]:
            return self.writer.say("f-each", **parts) + condition
        return self.writer.say("f-for", value=inner(body), **parts) + condition
