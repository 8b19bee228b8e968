- kind: kind
  id: arcane
  name: {en: Arcane, fr: Arcane}
  plural: {en: Arcanes, fr: Arcanes}
  description:
    en: >-
      An arcane is a branch of magic. Each spell belongs to one or more, and a caster needs only one of them to
      learn it. The elements form a family: a spell names its element, never the family.
    fr: >-
      Une arcane est une branche de la magie. Chaque sort relève d’une ou de plusieurs arcanes, et il suffit d’en
      pratiquer une pour l’apprendre. Les éléments forment une famille : un sort cite son élément, jamais la
      famille.
  rules: []
  fields:
    family:
      label: {en: Family, fr: Famille}
      default: general
      filter: true
      options: &families
        general: {en: Non-elemental, fr: Non élémentaire}
        elemental: {en: Elemental, fr: Élémentaire}

- kind: kind
  id: domain
  name: {en: Domain, fr: Domaine}
  plural: {en: Domains, fr: Domaines}
  description:
    en: >-
      A domain is something that a deity cares about, and opens further arcanes to its [[priest|priests]]. These are
      examples: the GM adds others to suit the pantheon.
    fr: >-
      Un domaine est ce sur quoi veille une divinité ; il ouvre des arcanes supplémentaires à ses
      [[priest|prêtres]]. Ce ne sont que des exemples, que le MJ complète selon son panthéon.
  rules: []
  fields:
    arcanes: {type: list, of: {to: arcane}, default: [], filter: true, label: {en: Arcanes, fr: Arcanes}}
    choices: {type: integer, min: 0, optional: true, label: {en: Arcanes to choose, fr: Arcanes au choix}}

- kind: kind
  id: archetype
  name: {en: Archetype, fr: Archétype}
  plural: {en: Archetypes, fr: Archétypes}
  description:
    en: >-
      An archetype says where a caster’s power comes from and which arcanes it opens. The GM decides which ones
      exist in the campaign, and may invent more.
    fr: >-
      L’archétype dit d’où un lanceur tient son pouvoir et quelles arcanes lui sont ouvertes. Le MJ choisit ceux qui
      existent dans sa campagne et peut en inventer d’autres.
  rules: [access]
  fields:
    tradition:
      label: {en: Tradition, fr: Tradition}
      optional: true
      filter: true
      open: true
      options:
        hermetic: {en: Hermetic, fr: Hermétique}
        sacred: {en: Sacred, fr: Sacrée}
    families:
      type: list
      of: {options: *families}
      default: []
      label: {en: Whole families, fr: Familles entières}
    except: {type: list, of: {to: arcane}, default: [], label: {en: Except, fr: Sauf}}
    arcanes: {type: list, of: {to: arcane}, default: [], label: {en: Arcanes, fr: Arcanes}}
    takes_domains: {type: boolean, default: false, label: {en: Serves domains, fr: Sert des domaines}}
    choices: {type: integer, min: 0, optional: true, label: {en: Arcanes to choose, fr: Arcanes au choix}}
    choose_from: {options: *families, optional: true, label: {en: Chosen family, fr: Famille du choix}}
    bonus:
      type: integer
      signed: true
      optional: true
      label: {en: Bonus in a chosen arcane, fr: Bonus dans l’arcane choisie}
