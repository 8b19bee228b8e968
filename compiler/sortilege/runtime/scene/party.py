"""The characters of one state of a scene."""

from __future__ import annotations

from sortilege.runtime.errors import InputError, UnknownEntry
from sortilege.runtime.phrases import nearest
from sortilege.runtime.scene.characters import Character
from sortilege.runtime.scene.durations import number_of
from sortilege.runtime.scene.game import Game
from sortilege.runtime.scene.saved import SavedCharacter, State
from sortilege.runtime.values import Number, as_text


class Party:
    def __init__(self, game: Game, state: State) -> None:
        self.game = game
        self.state = state
        self._read: dict[str, Character] = {}

    def names(self) -> list[str]:
        return [saved["name"] for saved in self.state["characters"]]

    def saved(self, name: object) -> SavedCharacter:
        for saved in self.state["characters"]:
            if saved["name"] == name:
                return saved
        raise UnknownEntry(
            "scene-unknown-character", name=as_text(name)[:80], nearest=nearest(as_text(name), self.names())
        )

    def read(self, saved: SavedCharacter) -> Character | None:
        """None if the registry lacks the character's sheet."""
        if saved["name"] not in self._read and (sheet := self.game.sheet(saved["sheet"])):
            self._read[saved["name"]] = Character(self.game, saved, sheet)
        return self._read.get(saved["name"])

    def character(self, name: object) -> Character:
        saved = self.saved(name)
        if found := self.read(saved):
            return found
        raise InputError("scene-no-sheet", name=saved["name"], sheet=saved["sheet"])

    def playable(self) -> list[Character]:
        return list(filter(None, map(self.read, self.state["characters"])))

    def read_names(self, given: object) -> list[SavedCharacter]:
        if not isinstance(given, list | tuple) or len(set(map(as_text, given))) < len(given):
            raise InputError("scene-bad-names")
        return list(map(self.saved, given))

    def round_seconds(self) -> Number:
        """How long a round lasts, by the first sheet that says. Else 0."""
        lengths = (character.sheet.entry.get("round_seconds") for character in self.playable())
        return number_of(next(filter(None, lengths), 0))
