- kind: rule
  id: encounter
  name: {en: Encounter, fr: Rencontre}
  description:
    en: Roll on [[wilds]], reading two d6s as tens and units. The last row sends you on to [[crypt]].
    fr: Lancez deux d6, lus comme dizaines et unités, sur la table [[wilds]]. La dernière ligne renvoie à la table [[crypt]].
  steps:
    met: {formula: roll("wilds"), label: {en: Encounter, fr: Rencontre}}
  outputs: [met.what, met.number]
  examples:
    - {dice: [6, 5, 2, 3, 1, 4], expect: {what: skeletons, number: 8}}

- kind: table
  id: wilds
  name: {en: The wilds, fr: Terres sauvages}
  die: d66
  columns:
    what:
      options: {goblins: {en: Goblins, fr: Gobelins}, wolves: {en: Wolves, fr: Loups}, pedlar: {en: Pedlar, fr: Colporteur}}
      optional: true
      label: {en: Creature, fr: Créature}
    number: {label: {en: Number, fr: Nombre}}
    further: {to: table, follow: true, optional: true, label: {en: Roll on, fr: Lancer sur}}
  rows:
    - {roll: 11-26, what: goblins, number: 2d6}
    - {roll: 31-46, what: wolves, number: 1d4}
    - {roll: 51-63, what: pedlar, number: 1}
    - {roll: 64-66, further: crypt}

- kind: table
  id: crypt
  name: {en: The crypt, fr: Crypte}
  die: d4
  columns:
    what:
      options: {skeletons: {en: Skeletons, fr: Squelettes}, wight: {en: Wight, fr: Spectre}}
      label: {en: Creature, fr: Créature}
    number: {label: {en: Number, fr: Nombre}}
  rows:
    - {roll: 1-3, what: skeletons, number: 3d4}
    - {roll: 4, what: wight, number: 1}
