- kind: rule
  id: opens
  name: {en: Arcanes of an archetype, fr: Arcanes d’un archétype}
  description:
    en: >-
      Tells whether an archetype has an arcane outright, may choose it, may gain it through a domain, or can never
      have it.
    fr: >-
      Indique si un archétype dispose d’office d’une arcane, s’il peut la choisir, la recevoir d’un domaine, ou si
      elle lui est fermée.
  inputs:
    archetype: &archetype {to: archetype, label: {en: Archetype, fr: Archétype}}
    arcane: {to: arcane, label: {en: Arcane, fr: Arcane}}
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
      says:
        en: always, by choice, through a domain or never, as the archetype has it
        fr: d’office, au choix, par un domaine ou jamais, selon l’archétype
      formula: >
        if open then "always"
        else if has(archetype.choices) and (archetype.choose_from otherwise arcane.family) = arcane.family then "chosen"
        else if archetype.takes_domains then "domain"
        else "never"
  outputs: [open, way]
  examples:
    - id: mage-and-fire
      name: {en: A mage has to choose fire, fr: Le feu se choisit}
      given: {archetype: hermetic, arcane: fire}
      expect: {open: false, way: chosen}

- kind: grid
  id: arcanes-by-archetype
  name: {en: Arcanes by archetype, fr: Arcanes par archétype}
  description:
    en: >-
      Who may practise what, before the GM bars any arcane or makes it minor. A priest gains an arcane marked “By
      domain” from a [[kind/domain|domain]] that lists it or offers a free choice.
    fr: >-
      Qui peut pratiquer quoi, avant que le MJ n’interdise une arcane ou ne la rende mineure. Un prêtre obtient une
      arcane notée « Par domaine » grâce à un [[kind/domain|domaine]] qui la cite ou qui laisse un libre choix.
  rule: opens
  rows: arcane
  columns: archetype
  show: way

- kind: rule
  id: access
  name: {en: Access to a spell, fr: Accès à un sort}
  description:
    en: >-
      A caster has access to a spell if at least one of its arcanes is open to them and not barred. A minor arcane
      counts only for spells of level 5 or lower.
    fr: >-
      Un lanceur a accès à un sort si l’une au moins de ses arcanes lui est ouverte sans lui être interdite. Une
      arcane mineure ne compte que pour les sorts de niveau 5 ou moins.
  inputs:
    spell: {to: spell, label: {en: Spell, fr: Sort}}
    archetype: *archetype
    domains:
      type: list
      of: {to: domain}
      default: []
      label: {en: Domains, fr: Domaines}
      help:
        en: >-
          For a priest: those of the deity.
        fr: >-
          Pour un prêtre : ceux de sa divinité.
    chosen:
      type: list
      of: {to: arcane}
      default: []
      label: {en: Chosen arcanes, fr: Arcanes choisies}
      help:
        en: The elements of a hermetic mage or a specialist, or the free choices of a domain.
        fr: Les éléments d’un mage hermétique ou d’un spécialiste, ou les choix laissés par un domaine.
    barred:
      type: list
      of: {to: arcane}
      default: []
      label: {en: Barred arcanes, fr: Arcanes interdites}
      help: {en: Those that the GM denies this caster., fr: Celles que le MJ refuse à ce lanceur.}
    minor:
      type: list
      of: {to: arcane}
      default: []
      label: {en: Minor arcanes, fr: Arcanes mineures}
      help:
        en: >-
          Optional rule: their higher levels are closed.
        fr: >-
          Règle facultative : leurs hauts niveaux sont fermés.
  refuse:
    - id: no-domain
      when: archetype.takes_domains and size(domains) = 0
      because:
        en: This caster serves at least one domain.
        fr: Ce lanceur sert au moins un domaine.
    - id: wrong-number-chosen
      when: size(chosen) != choices or size(unique(chosen)) != choices
      because:
        en: >-
          Different arcanes that this caster must choose: {{ choices }}.
        fr: >-
          Arcanes différentes que ce lanceur doit choisir : {{ choices }}.
    - id: wrong-family-chosen
      when: has(archetype.choose_from) and any(arcane.family != archetype.choose_from for arcane in chosen)
      because:
        en: >-
          This caster chooses within one family: {{ archetype.choose_from }}.
        fr: >-
          Ce lanceur choisit dans une seule famille : {{ archetype.choose_from }}.
  steps:
    served:
      label: {en: Domains served, fr: Domaines servis}
      quiet: true
      says:
        en: the caster’s domains, if the archetype serves any
        fr: les domaines du lanceur, si son archétype en sert
      formula: if archetype.takes_domains then unique(domains) else []
    choices:
      label: {en: Arcanes to choose, fr: Arcanes au choix}
      quiet: true
      says:
        en: as many as the archetype and its domains allow
        fr: autant qu’en accordent l’archétype et ses domaines
      formula: (archetype.choices otherwise 0) + sum(domain.choices otherwise 0 for domain in served)
    granted:
      label: {en: Chosen or granted, fr: Choisies ou accordées}
      says: {en: the chosen arcanes and those of the domains, fr: les arcanes choisies et celles des domaines}
      formula: unique(chosen + [arcane for domain in served for arcane in domain.arcanes])
    usable:
      label: {en: Usable arcanes of the spell, fr: Arcanes utilisables du sort}
      says:
        en: those that are open, not barred, and not minor above level 5
        fr: celles qui sont ouvertes, non interdites, et non mineures au-delà du niveau 5
      formula: >
        [arcane for arcane in spell.arcanes
        if (arcane in granted or call("opens", archetype, arcane).open)
        and arcane not in barred
        and (arcane not in minor or spell.level <= 5)]
    allowed: {formula: size(usable) > 0, label: {en: Allowed, fr: Autorisé}}
    bonus:
      signed: true
      label: {en: Specialist’s bonus, fr: Bonus de spécialiste}
      says:
        en: the archetype’s, if a usable arcane is a chosen one
        fr: celui de l’archétype, si une arcane utilisable a été choisie
      formula: if any(arcane in chosen for arcane in usable) then archetype.bonus otherwise 0 else 0
  outputs: [allowed, bonus]
  examples:
    - id: sun-priest
      name: {en: One arcane is enough, fr: Une seule arcane suffit}
      description:
        en: A priestess of the sun knows nothing of Combat, but the spell belongs to Fire as well.
        fr: Une prêtresse du soleil ignore tout du Combat, mais ce sort relève aussi du Feu.
      given: {spell: fire-seed, archetype: priest, domains: [sun]}
      expect: {allowed: true, bonus: 0}
    - id: specialist
      name: {en: A specialist in their element, fr: Un spécialiste dans son élément}
      given: {spell: fire-seed, archetype: elementalist-specialist, chosen: [fire]}
      expect: {allowed: true, bonus: 2}
    - id: minor-arcane
      name: {en: Too high for a minor arcane, fr: Trop haut pour une arcane mineure}
      given: {spell: weight-of-years, archetype: priest, domains: [war], minor: [necromancy]}
      expect: {allowed: false}
  rulings:
    - id: domains
      text:
        en: >-
          A priest serves one domain or several, and has the arcanes of them all. Domains give nothing to other
          archetypes.
        fr: >-
          Un prêtre sert un ou plusieurs domaines et en cumule les arcanes. Les domaines n’apportent rien aux autres
          archétypes.
      reason:
        en: >-
          The source ties arcanes to a deity’s interests and allows whole pantheons, without saying how they
          combine.
        fr: >-
          La source lie les arcanes aux intérêts de la divinité et admet le culte d’un panthéon, sans dire comment
          les combiner.
