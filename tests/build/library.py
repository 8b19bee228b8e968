"""Packs that change at random, as under an author's hands."""

import random

from support import write_files, write_pack

SYSTEM = """
    - kind: kind
      id: school
      name: School
      fields:
        rank: {type: integer, filter: true}
        rival: {to: school}
    - kind: kind
      id: charm
      name: Charm
      variables: {B: {type: integer, default: 0}}
      fields:
        tier: {type: integer, filter: true}
        school: {to: school, filter: true}
        harm: {type: formula, filter: true}
      derived:
        strain: {formula: tier * FACTOR + school.rank, filter: true}
      checks:
        - {id: heavy, when: strain > 12, message: "{{ school }} makes it heavy."}
    - kind: rule
      id: work
      name: Work
      inputs: {charm: {to: charm}, school: {to: school, default: s0}}
      steps: {cost: charm.strain + school.rank}
      outputs: [cost]
      examples: [{given: {charm: sample}, odds: {cost: {999: 0}}, dice: []}]
    - {kind: grid, id: costs, name: Costs, rule: work, rows: charm, columns: school, show: cost}
"""
CHAPTER = "# {title}\n\n![[kind/charm]]\n\n![[s1]] ranks {{{{ entry('s1').rank }}}}. See [[{link}]].\n"
# Each of these needs format 2, so the format comes and goes with them.
QUERIES = ["![[kind/charm where strain > 6]]", "![[kind/school where rival.rank > 2]]"]
WORDS = ["Ash", "Éclair", "Birch", "Cinder", "Dew", "Zephyr", "Moss", "Ember", "Frost", "Gale"]


class Library:
    """Three packs, and the things that an author does to them. Some edits leave errors behind."""

    def __init__(self, folder, seed):
        self.folder = folder
        self.chance = random.Random(seed)
        self.charms = {f"c{number}": {} for number in range(24)}
        self.factor = 2
        self.lost = []
        self.base = write_pack(folder, {}, pack="base", extra="contents: [guide]")
        self.extra = write_pack(folder, {}, pack="extra", requires=["base"])
        self.house = write_pack(folder, {}, pack="house", requires=["base"])
        for name in self.charms:
            self.charms[name] = self.invent()
            self.save(name)
        write_files(self.base, {"sample.yaml": "kind: charm\nname: Sample\ntier: 1\nschool: s2\nharm: 1\n"})
        self.change_kind()
        self.change_chapter()
        for number in range(3):
            self.change_school(number)

    def sources(self):
        return {(str(it.resolve()), it.read_bytes()) for it in self.folder.rglob("*") if it.is_file()}

    def some(self):
        return self.chance.choice(sorted(self.charms))

    def words(self):
        return " ".join(self.chance.sample(WORDS, 2))

    def invent(self):
        return {"name": self.words(), "tier": self.chance.randint(1, 5), "school": "s0", "text": self.prose()}

    def prose(self):
        marks = [
            f"[[{self.some()}]]",
            f"![[{self.some()}]]",
            f"{{{{ entry('{self.some()}').strain }}}}",
            "[[s2]]",
        ]
        return f"{self.words()} {{{{ harm }}}}\\n\\n{self.chance.choice(marks)}"

    def save(self, name):
        charm = self.charms[name]
        harm = ["1", "tier", "school.rank", "school.rival.rank"][charm["tier"] % 4]
        text = (
            f"kind: charm\nname: {charm['name']}\ntier: {charm['tier']}\nschool: {charm['school']}\n"
            f'harm: Bd6 + {harm}\ndescription: "{charm["text"]}"\n{charm.get("more", "")}'
        )
        write_files(self.base, {f"charms/{name}.yaml": text})

    def edit(self):
        name = self.some()
        edits = {
            "name": self.words(),
            "tier": self.chance.randint(1, 6),
            "school": f"s{self.chance.randrange(3)}",
            "text": self.prose(),
        }
        key = self.chance.choice(sorted(edits))
        self.charms[name][key] = edits[key]
        self.save(name)

    def annotate(self):
        name = self.some()
        notes = [
            f"rulings: [{{text: {self.words()}, reason: So.}}]",
            f"source: {self.words()}",
            "tags: [rare]",
        ]
        if "aliases" not in self.charms[name].get("more", ""):
            self.charms[name]["more"] = self.chance.choice(notes)
            self.save(name)

    def add(self):
        name = f"n{self.chance.randrange(10**6)}"
        self.charms[name] = self.invent()
        self.save(name)

    def remove(self):
        name = self.some()
        self.lost.append((name, self.charms.pop(name)))
        (self.base / f"charms/{name}.yaml").unlink()

    def rename(self):
        self.remove()
        old, charm = self.lost.pop()
        self.charms[f"{old}r"] = charm | {
            "more": f"aliases: [{', '.join(old[:end] for end in range(len(old.rstrip('r')), len(old) + 1))}]"
        }
        self.save(f"{old}r")

    def restore(self):
        while self.lost:
            name, self.charms[name] = self.lost.pop()
            self.save(name)

    def shadow(self):
        """A link in `extra` moves between its own entry and one of `base`, and its file does not change."""
        charm = "kind: charm\nname: {}\ntier: 1\nschool: s1\nharm: 1\ndescription: See [[s2]].\n"
        write_files(self.extra, {"user.yaml": charm.format("User")})
        if (self.extra / "s2.yaml").exists():
            (self.extra / "s2.yaml").unlink()
        else:
            write_files(self.extra, {"s2.yaml": "kind: school\nname: Shadow\nrank: 1\n"})

    def change_school(self, number=None):
        number = self.chance.randrange(3) if number is None else number
        text = f"kind: school\nname: {self.words()}\nrank: {self.chance.randint(0, 5)}\n"
        text += f"rival: s{(number + 1) % 3}\n"
        write_files(self.base, {f"s{number}.yaml": text})

    def change_kind(self):
        self.factor += 1
        write_files(self.base, {"system.yaml": SYSTEM.replace("FACTOR", str(self.factor % 3))})

    def change_chapter(self):
        write_files(
            self.base, {"guide.md": CHAPTER.format(title=self.chance.choice(WORDS[:2]), link=self.some())}
        )

    def extend(self):
        """A chain of two in `extra`, whose files do not change when the charm that they start from does."""
        heirs = f"- {{kind: charm, id: heir, extends: {self.some()}, tier: 2}}\n"
        heirs += "- {kind: charm, id: grandheir, extends: heir, name: Grandheir}\n"
        write_files(self.extra, {"heirs.yaml": heirs if self.chance.random() < 0.8 else ""})

    def ask(self):
        """A query in a core entry or in one of a pack's kind, or none."""
        head = self.chance.choice(["kind: page", "kind: school\nrank: 1\nrival: s0"])
        text = f"{head}\nname: Asking\ndescription: |\n  {self.chance.choice([*QUERIES, 'Nothing.'])}\n"
        write_files(self.extra, {"asking.yaml": text})

    def patch(self):
        change = self.chance.choice([f"set: {{tier: {self.chance.randint(1, 6)}}}", "hide: true", None])
        text = f"kind: patch\ntarget: {self.some()}\nreason: Because.\n{change}\n" if change else ""
        write_files(self.house, {"change.yaml": text})

    def act(self):
        common = [self.edit] * 6 + [self.annotate, self.add, self.shadow, self.change_school] * 2
        common += [self.extend, self.ask] * 2
        rare = [self.remove, self.rename, self.change_kind, self.change_chapter, self.patch]
        action = (
            self.restore if self.lost and self.chance.random() < 0.7 else self.chance.choice(common + rare)
        )
        action()
        return action.__name__
