"""Characters joining and leaving, and the GM's word on them."""

from __future__ import annotations

from sortilege.model.entries import is_content
from sortilege.model.sheets import SheetFormula
from sortilege.model.texts import translate
from sortilege.runtime.errors import InputError, Refused, UnknownEntry
from sortilege.runtime.evaluate import Scope
from sortilege.runtime.inputs import check_bounds
from sortilege.runtime.phrases import nearest
from sortilege.runtime.scene.attempt import by_declared_name, read_given, require, written_values
from sortilege.runtime.scene.characters import Character, stand_in
from sortilege.runtime.scene.names import Names
from sortilege.runtime.scene.play import Play
from sortilege.runtime.scene.saved import CHARACTERS, SavedCharacter, checked_character, free_name
from sortilege.runtime.scene.steps import saying
from sortilege.runtime.scene.turns import give_turn, initiative_rank, roll_own_initiative
from sortilege.runtime.values import Formula, Value, as_text, encode

NAME_LENGTH = 200


def add(play: Play, source: object, name: object, given: object, lang: str) -> None:
    """A field takes what is given, else the entry's value, else its `initial`, else its default."""
    store = play.game.store
    entry = store.entry(_find_source(play, as_text(getattr(source, "id", source))))
    sheet = play.game.sheet(store.kind(entry["kind"]).get("sheet", "") if is_content(entry) else entry["id"])
    if sheet is None:
        raise InputError("scene-not-a-character", name=entry["id"])
    name = translate(entry["name"], lang) if name is None else name
    if not isinstance(name, str) or not 0 < len(name.strip()) <= NAME_LENGTH:
        raise InputError("scene-bad-name", limit=NAME_LENGTH)
    saved = checked_character({"name": free_name(name.strip(), play.party.names()), "sheet": sheet.id})
    character = Character(play.game, saved, sheet)
    values = read_given(character, written_values(given), sheet.fields)
    if is_content(entry):
        saved["state"]["entry"] = entry["id"]
        values = _from_entry(play, character, entry["id"], values)
    formulas = sheet.entry.get("field_formulas", {})
    initials = {
        key: formulas[key]["initial"] for key in formulas if "initial" in formulas[key] and key not in values
    }
    require({key: declared for key, declared in sheet.fields.items() if key not in initials}, values)
    for key, declared in sheet.fields.items():
        _store_checked(character, key, values[key] if key in values else stand_in(declared, store))
    for key, formula in initials.items():
        _store_checked(character, key, play.roll(Names.of(play.party, character), formula, sheet.fields[key]))
    join(play, saved)


def _find_source(play: Play, written: str) -> str:
    """A sheet wins over another entry that has the same short id."""
    sheet = None if written in play.game.store.entries else play.game.sheet(written)
    return sheet.id if sheet else play.game.store.find(written)


def _from_entry(play: Play, character: Character, entry_id: str, given: Scope) -> Scope:
    store, values = play.game.store, dict(given)
    kind = store.kind(store.entry(entry_id)["kind"])
    spellings = {name.lower(): name for name in (*kind["fields"], *kind["derived"])}
    for name, declared in character.sheet.fields.items():
        if name in given:
            continue
        value = store.field(entry_id, spellings[name.lower()]) if name.lower() in spellings else None
        if isinstance(value, Formula):
            formula: SheetFormula = {"text": value.text, "tree": value.tree, "names": {}}
            value = play.roll(Names.of(play.party, character), formula, declared)
        elif isinstance(value, dict) and any(isinstance(part, Formula) for part in value.values()):
            value = play.game.evaluator.apply(value, {}, play.roller)
        elif value is None and declared["type"] == "ref" and declared["to"] == kind["id"]:
            value = entry_id
        if value is not None:
            values[name] = value
    return values


def _store_checked(character: Character, name: str, value: Value) -> None:
    """A figure written as a field's bound is part of its type, which even the GM's word keeps to."""
    try:
        check_bounds(value, character.sheet.fields[name])
    except Refused as refusal:
        raise InputError(refusal.code, **refusal.details) from None
    character.store(name, value)


def join(play: Play, saved: SavedCharacter) -> None:
    """Once initiative has been rolled, a newcomer rolls too and takes their place in the order."""
    state = play.party.state
    characters = state["characters"]
    if len(characters) >= CHARACTERS:
        raise InputError("scene-too-many-characters", limit=CHARACTERS)
    saved["name"], saved["state"]["initiative"] = free_name(saved["name"], play.party.names()), None
    if state["rolled"] and (character := play.party.read(saved)):
        roll_own_initiative(play, character)
    later = (
        place for place, other in enumerate(characters) if initiative_rank(other) > initiative_rank(saved)
    )
    characters.insert(next(later, len(characters)), saved)
    state["turn"] = state["turn"] or saved["name"]
    play.story.title(saying("scene-add", name=saved["name"]), saved["name"])


def remove(play: Play, name: object) -> None:
    """What was tied to the character's effects ends, and their turn passes on."""
    state, saved = play.party.state, play.party.saved(name)
    place = play.party.names().index(saved["name"])
    del state["characters"][place]
    play.story.title(saying("scene-remove", name=saved["name"]), saved["name"])
    for effect in saved["state"]["effects"]:
        play.end_tied(saved["name"], effect["id"])
    if not state["characters"]:
        state["turn"], state["rolled"] = None, False
    elif state["turn"] == saved["name"]:
        give_turn(play, place)


def set_values(play: Play, name: object, given: object) -> None:
    """A derived value is pinned, until it is set to None."""
    character = play.party.character(name)
    sheet, pinned = character.sheet, character.state["pinned"]
    written = by_declared_name(written_values(given), sheet.declarations)
    values = read_given(character, written, sheet.declarations)
    play.touch(character)
    for key in written:
        if key in sheet.fields:
            if key not in values and not sheet.fields[key].get("optional"):
                raise InputError("missing-input", names=key)
            _store_checked(character, key, values.get(key))
        elif key in values:
            pinned[key] = encode(values[key])
        else:
            pinned.pop(key, None)
    character.changed()
    play.story.title(saying("scene-set", name=character.name), character.name)


def reorder(play: Play, names: object) -> None:
    state, characters = play.party.state, play.party.read_names(names)
    if len(characters) < len(state["characters"]):
        raise InputError("scene-bad-order")
    state["characters"] = characters
    play.story.title(saying("scene-reorder", names=", ".join(play.party.names())))


def start_effect(play: Play, name: object, effect: object, given: object, lasts: Value) -> None:
    bearer, written = play.party.character(name), as_text(effect)
    if written not in (effects := bearer.sheet.effects):
        raise UnknownEntry(
            "scene-unknown-effect", who=bearer.name, name=written[:80], nearest=nearest(written, effects)
        )
    values = play.game.reader(bearer.sheet).read_all(written_values(given), effects[written]["fields"])
    play.story.title(saying("scene-start-effect", name=bearer.name), bearer.name)
    play.start_effect(bearer, written, None, values, lasts)


def end_effect(play: Play, name: object, effect_id: object) -> None:
    bearer = play.party.character(name)
    effect = next((effect for effect in bearer.effects() if effect["id"] == effect_id), None)
    if effect is None:
        raise UnknownEntry("scene-unknown-effect", who=bearer.name, name=as_text(effect_id)[:80])
    play.story.title(saying("scene-end-effect", name=bearer.name), bearer.name)
    play.end_effect(bearer, effect)
