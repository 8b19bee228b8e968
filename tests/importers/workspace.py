"""Runs `import` and `export` in the test's own folder, on a small game that the tests own."""

from click.testing import CliRunner

from sortilege.cli.transfer_commands import export_command, import_command
from support import diagnostics, registry_json, write_files, write_pack

GAME = """
- kind: kind
  id: charm
  name: {en: Charm, fr: Charme}
  variables:
    POW: {type: integer, label: {en: Power, fr: Puissance}}
  fields:
    level: {type: integer, min: 1, label: {en: Level, fr: Niveau}}
    elements: {type: list, of: {to: element}, optional: true, label: {en: Elements, fr: Éléments}}
    range:
      type: measure
      dimension: length
      optional: true
      label: {en: Range, fr: Portée}
      keywords: {touch: {label: {en: Touch, fr: Toucher}}, self: {label: {en: Self, fr: Personnelle}}}
    weight: {type: number, optional: true, label: {en: Weight, fr: Poids}}
    damage: {type: formula, optional: true, label: {en: Damage, fr: Dégâts}}
    ritual: {type: boolean, default: false, label: {en: Ritual, fr: Rituel}}
    words: {type: text, optional: true, label: {en: Words, fr: Paroles}}
    sequel: {to: charm, optional: true, label: {en: Sequel, fr: Suite}}
    save:
      optional: true
      label: {en: Save, fr: Résistance}
      fields:
        stat:
          label: {en: Stat, fr: Caractéristique}
          options: {body: {en: Body, fr: Corps}, mind: {en: Mind, fr: Esprit}}
        threshold: {type: integer, label: {en: Threshold, fr: Seuil}}
    effects:
      type: map
      of: formula
      optional: true
      label: {en: Effects, fr: Effets}
      keys: {open: true, options: {armour: {en: Armour, fr: Armure}}}
  checks:
    - {id: too-high, when: level > 9, at: level, message: {en: Very high., fr: Très haut.}}
- {kind: kind, id: element, name: {en: Element, fr: Élément}}
- {kind: element, id: water, name: {en: Water, fr: Eau}}
- {kind: element, id: fire, name: {en: Fire, fr: Feu}}
"""


class Workspace:
    def __init__(self, folder):
        self.folder = folder
        write_pack(folder, GAME, pack="game", languages=("en", "fr"))

    def run(self, command, *arguments):
        return CliRunner().invoke(command, arguments, env={"LC_ALL": "C"}, catch_exceptions=False)

    def bring(self, content, *options, name="in.csv", into="out"):
        write_files(self.folder, {name: content})
        return self.run(import_command, name, "--into", into, *options)

    def charms(self, content, *options, **where):
        return self.bring(content, "--kind", "game/charm", *options, **where)

    def export(self, *arguments):
        return self.run(export_command, *map(str, arguments))

    def entries(self, result=None, pack="out"):
        """The pack's own entries by id, once it is known to compile."""
        assert result is None or result.exit_code == 0, result.output
        everything = registry_json(self.folder / pack)["entries"]
        return {
            full_id.rpartition("/")[2]: entry
            for full_id, entry in everything.items()
            if entry["pack"] == pack and "values" in entry
        }

    def values(self, result):
        """The values of each entry, with formulas as their text."""

        def plain(value):
            if isinstance(value, dict):
                return value["text"] if "tree" in value else {key: plain(it) for key, it in value.items()}
            return value

        return {name: plain(entry["values"]) for name, entry in self.entries(result).items()}

    def fields(self):
        return registry_json(self.folder / "out")["entries"]["out/kind/spell"]["fields"]

    def warnings(self, pack="out"):
        return [str(it) for it in diagnostics(self.folder / pack)]

    def files(self, pack="out"):
        return {it.relative_to(self.folder): it.read_bytes() for it in (self.folder / pack).rglob("[!.]*.*")}

    def refusal(self, result):
        """What a failed import said, once it is known to have left nothing."""
        assert result.exit_code == 1, result.output
        assert [it.name for it in self.folder.iterdir() if it.is_dir()] == ["game"]
        return result.stderr
