"""Makes the requests that the editor makes, with no browser."""

import json
from base64 import b64encode

from sortilege.workshop.handler import Workshop

SPELL = """\
# For Anaïs.
kind: spell
name: Hail Sling
level: 3   # not too high
arcanes: [combat, water]
mana: 6
difficulty: 14

# As far as one can see.
range: ESS * 5 m
duration: instant
damage: 3d4 + ESS
"""


class Author:
    def __init__(self, folder, lang="en"):
        self.folder = folder
        self.lang = lang
        self.workshop = Workshop(folder)
        self.view = {"selection": {"file": None, "entry": None}}
        self.ask("view")

    def ask(self, do, **details):
        if "data" in details:
            details["data"] = b64encode(details["data"]).decode()
        request = {"do": do, "lang": self.lang, "selection": self.view["selection"], **details}
        reply = json.loads(self.workshop.handle(json.dumps(request)))
        self.view = reply["view"]
        return reply

    def drop(self, files, kind):
        sent = [{"name": name, "data": b64encode(text.encode()).decode()} for name, text in files.items()]
        return self.ask("import", files=sent, kind=kind)

    def open(self, file=None, entry=None):
        self.ask("view", selection={"file": file, "entry": entry})
        return self

    def set(self, key, value):
        before = self.view["form"]["values"][key]
        return self.ask("set", **self.view["selection"], key=key, before=before, after=value)

    def write(self, text):
        change = {"file": self.view["selection"]["file"], "before": self.view["text"], "after": text}
        return self.ask("write", changes=[change])

    @property
    def entry(self):
        return self.view["selection"]["entry"]

    @property
    def saved(self):
        """The open file, as it is on disk."""
        return (self.folder / self.view["selection"]["file"]).read_bytes().decode()

    @property
    def page(self):
        return self.workshop.book_file(self.view["page"]).decode()

    @property
    def messages(self):
        return [(message["severity"], message.get("field")) for message in self.view["messages"]]
