"""A small game for the tests of the book."""

from support import write_pack

_LOGO = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'

_SYSTEM = """
- kind: kind
  id: school
  name: {en: School, fr: École}
  plural: {en: Schools, fr: Écoles}
- kind: kind
  id: song
  name: {en: Song, fr: Chant}
  plural: {en: Songs, fr: Chants}
  description: {en: "The best known is [[summer]].", fr: "Le plus connu est [[summer]]."}
  variables:
    V: {type: integer, min: 0, symbol: V, label: {en: Voice, fr: Voix}}
  fields:
    rank: {type: integer, filter: true, label: {en: Rank, fr: Rang}}
    schools: {type: list, of: {to: school}, filter: true, label: {en: Schools, fr: Écoles}}
    reach:
      type: measure
      dimension: length
      filter: true
      keywords: {touch: {label: {en: Touch, fr: Toucher}, equals: 0 m}}
      label: {en: Reach, fr: Portée}
    verses:
      type: list
      optional: true
      label: {en: Verses, fr: Couplets}
      of:
        fields:
          beats: {type: integer, label: {en: Beats, fr: Temps}}
          words: {type: text, label: {en: Words, fr: Paroles}}
- kind: rule
  id: sing
  name: {en: Sing, fr: Chanter}
  description: {en: Beat the song's rank., fr: Dépassez le rang du chant.}
  inputs:
    song: {to: song, label: {en: Song, fr: Chant}}
    school: {to: school, default: wind, label: {en: School, fr: École}}
    sore_throat: {type: boolean, default: false, label: {en: Hoarse, fr: Enroué}}
  refuse:
    - {id: hoarse, when: sore_throat, because: {en: Rest first., fr: Reposez-vous.}}
  steps:
    raw_roll: {formula: 1d6 + (if school in song.schools then 1 else 0), label: {en: Breath, fr: Souffle}}
    is_heard: {formula: raw_roll > song.rank, label: {en: Heard, fr: Entendu}}
  outputs: [is_heard]
  examples:
    - {id: first, given: {song: water}, dice: [4], expect: {is_heard: true}}
    - {given: {song: zephyr}, odds: {is_heard: {true: 2/3}}}
    - {given: {song: zephyr, sore_throat: true}, refused: hoarse}
  rulings:
    - text: {en: A tie is not heard., fr: Une égalité ne s’entend pas.}
      reason: {en: Silence is the default., fr: Le silence prévaut.}
- {kind: grid, id: odds, name: {en: Odds, fr: Chances},
   rule: sing, rows: song, columns: school, show: is_heard}
- kind: table
  id: echoes
  name: {en: Echoes, fr: Échos}
  die: 1d6
  columns: {echoes: {type: integer, label: {en: Echoes, fr: Échos}}}
  rows: [{roll: 1-5, echoes: 0}, {roll: 6, echoes: 2}]
"""

SONGS = """
- {kind: school, id: wind, name: {en: Wind, fr: Vent}}
- {kind: school, id: rain, name: {en: Rain, fr: Pluie}}
- kind: song
  id: summer
  name: {en: Summer Heart, fr: Cœur d’été}
  aliases: [midsummer]
  tags: [warm]
  source: The Almanac
  rank: 2
  schools: [wind, rain]
  reach: V * 10 m
  verses: [{beats: 4, words: {en: La | la, fr: La | la}}]
  description:
    en: Ripens barley within {{ reach }}, unless [[zephyr]] is sung.
    fr: Fait mûrir l’orge à {{ reach }}, sauf si l’on chante [[zephyr]].
- {kind: song, id: zephyr, name: {en: Zephyr, fr: Zéphyr}, rank: 3, schools: [wind], reach: 2 km,
   description: {en: "A soft breeze. ![[flash]]", fr: "Une brise légère. ![[flash]]"}}
- {kind: song, id: flash, name: {en: Flash, fr: Éclair}, rank: 10, schools: [rain], reach: 5 m,
   description: {en: "Thunder follows. ![[zephyr]]", fr: "Le tonnerre suit. ![[zephyr]]"}}
- {kind: song, id: water, name: {en: Water, fr: Eau}, rank: 1, schools: [rain], reach: touch,
   description: Only in English.}
- {kind: song, id: dirge, name: {en: Dirge, fr: Glas}, rank: 4, schools: [rain], reach: touch}
"""

_CHAPTER = """
# {title}

![A bell](logo.svg) [[sing#first]], [back](#{anchor}), [nowhere](lost.md).

## {heading}

![[sing#first]]

![[kind/song]]

![[echoes]]

![[grid/odds]]

![[summer]]
"""

_HOUSE = """
- {kind: patch, id: easier, target: flash, reason: Nobody could sing it., set: {rank: 5}}
- {kind: patch, id: gone, target: dirge, reason: Too sad., hide: true}
- {kind: song, id: lullaby, name: Lullaby, rank: 1, schools: [wind], reach: 1 m}
"""


def write_choir(folder, songs=SONGS):
    """A small game that uses every part of the book, and house rules for it."""
    files = {
        "system.yaml": _SYSTEM,
        "songs.yaml": songs,
        "logo.svg": _LOGO,
        "singing.md": _CHAPTER.format(title="Singing", heading="Deep breathing", anchor="deep-breathing"),
        "singing.fr.md": _CHAPTER.format(title="Le chant", heading="Cœur léger", anchor="cœur-léger"),
    }
    extra = 'contents: [singing]\naccent: "#ffe000"\nlogo: logo.svg\nlicense: CC0-1.0\n'
    choir = write_pack(folder, files, pack="choir", languages=("en", "fr"), extra=extra)
    return choir, write_pack(folder, _HOUSE, pack="house", requires=["choir"])
