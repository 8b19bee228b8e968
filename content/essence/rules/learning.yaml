- kind: rule
  id: opens
  name: {en: Arcanes of an archetype, fr: Arcanes d’un archétype}
  inputs:
    archetype: &archetype {to: archetype, label: {en: Archetype, fr: Archétype}}
    arcane: &arcane {to: arcane, label: {en: Arcane, fr: Arcane}}
  steps:
    open:
      label: {en: Always open, fr: Toujours ouverte}
      formula: arcane in archetype.arcanes or (arcane.family in archetype.families and arcane not in archetype.except)
    way:
      label: {en: Access, fr: Accès}
      options:
        always: {en: "Yes", fr: Oui}
        chosen: {en: By choice, fr: Au choix}
        domain: {en: By domain, fr: Par domaine}
        never: {en: "No", fr: Non}
      formula: >
        if open then "always"
        else if has(archetype.choices) and (archetype.choose_from otherwise arcane.family) = arcane.family then "chosen"
        else if archetype.takes_domains then "domain"
        else "never"
  outputs: [open, way]

- kind: grid
  id: arcanes-by-archetype
  name: {en: Arcanes by archetype, fr: Arcanes par archétype}
  rule: opens
  rows: arcane
  columns: archetype
  show: way

- kind: rule
  id: access
  name: {en: Access to a spell, fr: Accès à un sort}
  inputs:
    spell: &spell {to: spell, label: {en: Spell, fr: Sort}}
    archetype: *archetype
    domains: {type: list, of: {to: domain}, default: [], label: {en: Domains, fr: Domaines}}
    chosen: {type: list, of: {to: arcane}, default: [], label: {en: Chosen arcanes, fr: Arcanes choisies}}
    barred: {type: list, of: {to: arcane}, default: [], label: {en: Barred arcanes, fr: Arcanes interdites}}
    minor: {type: list, of: {to: arcane}, default: [], label: {en: Minor arcanes, fr: Arcanes mineures}}
  refuse:
    - id: no-domain
      when: archetype.takes_domains and size(domains) = 0
      because:
        en: This caster serves at least one domain.
        fr: Ce lanceur sert au moins un domaine.
    - id: wrong-number-chosen
      when: size(chosen) != choices or size(unique(chosen)) != choices
      because:
        en: "Different arcanes that this caster must choose: {{ choices }}."
        fr: "Arcanes différentes que ce lanceur doit choisir : {{ choices }}."
    - id: wrong-family-chosen
      when: has(archetype.choose_from) and any(arcane.family != archetype.choose_from for arcane in chosen)
      because:
        en: "This caster chooses within one family: {{ archetype.choose_from }}."
        fr: "Ce lanceur choisit dans une seule famille : {{ archetype.choose_from }}."
  steps:
    served: {formula: "if archetype.takes_domains then unique(domains) else []", quiet: true}
    choices:
      quiet: true
      formula: (archetype.choices otherwise 0) + sum(domain.choices otherwise 0 for domain in served)
    granted:
      label: {en: Chosen or granted, fr: Choisies ou accordées}
      formula: unique(chosen + [arcane for domain in served for arcane in domain.arcanes])
    usable:
      label: {en: Usable arcanes of the spell, fr: Arcanes utilisables du sort}
      formula: >
        [arcane for arcane in spell.arcanes
        if (arcane in granted or call("opens", archetype, arcane).open)
        and arcane not in barred
        and (arcane not in minor or spell.level <= 5)]
    allowed: {formula: size(usable) > 0, label: {en: Allowed, fr: Autorisé}}
    bonus:
      label: {en: Specialist’s bonus, fr: Bonus de spécialiste}
      formula: if any(arcane in chosen for arcane in usable) then archetype.bonus otherwise 0 else 0
  outputs: [allowed, bonus]

- kind: rule
  id: may-learn
  name: {en: Within a caster’s reach, fr: À la portée d’un lanceur}
  include: [access]
  inputs:
    theory: &theory {type: integer, min: 0, label: {en: Theory, fr: Théorie}}
  steps:
    access: call("access", spell, archetype, domains, chosen, barred, minor)
    learnable:
      label: {en: May be learnt, fr: Peut être appris}
      formula: access.allowed and theory >= spell.level
  outputs: [learnable]

- kind: rule
  id: learn
  name: {en: Learn a spell, fr: Apprendre un sort}
  inputs:
    spell: *spell
    int: {type: integer, min: 0, symbol: INT, label: {en: Intelligence, fr: Intelligence}}
    theory: *theory
  include: [roll]
  refuse:
    - id: theory-too-low
      when: theory < spell.level
      because:
        en: This spell needs Theory {{ spell.level }}.
        fr: Ce sort demande {{ spell.level }} en Théorie.
  steps:
    roll: call("roll", maintained, modifier, criticals)
    total: {formula: roll.result + int + theory, label: {en: Total, fr: Total}}
    learned: {formula: total > spell.difficulty, label: {en: Learnt, fr: Appris}}
    days:
      label: {en: Days of study, fr: Jours d’étude}
      formula: if learned then max(spell.difficulty - (total - spell.difficulty), 1) else spell.difficulty
  outputs: [learned, total, days]

- kind: rule
  id: convert
  name: {en: Convert a spell, fr: Convertir un sort}
  inputs:
    spell: *spell
    arcane: *arcane
  steps:
    level:
      label: {en: Level once converted, fr: Niveau après conversion}
      formula: if arcane in spell.arcanes then spell.level else spell.level + 1
  outputs: [level]
