- kind: rule
  id: mastery
  name: {en: Mastery of the Ars, fr: Maîtrise des Ars}
  description:
    en: Each Ars is also a skill, which caps the level that a mage can give it in a spell.
    fr: Chaque Ars est aussi une compétence, qui plafonne le niveau que le mage peut lui donner dans un sort.
  include: [shape]
  inputs: &skills
    skill_virtus: {type: integer, min: 0, default: 0, label: {en: Virtus skill, fr: Compétence en Virtus}}
    skill_locus: {type: integer, min: 0, default: 0, label: {en: Locus skill, fr: Compétence en Locus}}
    skill_aetas: {type: integer, min: 0, default: 0, label: {en: Aetas skill, fr: Compétence en Aetas}}
    exalted_ars:
      type: boolean
      default: false
      label: {en: Exalted Ars, fr: Ars exaltés}
      help: {en: The GM has opened the exalted levels to this mage., fr: Le MJ a ouvert à ce mage les niveaux exaltés.}
  steps:
    shape: call("shape", virtus, locus, aetas)
    allowed:
      label: {en: Allowed, fr: Autorisé}
      formula: >
        skill_virtus >= virtus and skill_locus >= locus and skill_aetas >= aetas
        and (exalted_ars or max(virtus, locus, aetas) <= 5)
  outputs: [allowed]
  examples:
    - id: within-reach
      name: {en: Within Ysolde’s skill, fr: À la portée d’Ysolde}
      given: {virtus: 3, locus: 1, skill_virtus: 5, skill_locus: 2}
      expect: {allowed: true}
    - id: not-exalted
      name: {en: Skill is not enough, fr: La compétence ne suffit pas}
      given: {virtus: 6, skill_virtus: 6}
      expect: {allowed: false}
  rulings:
    - id: equal
      text:
        en: A skill equal to the level is enough.
        fr: Une compétence égale au niveau suffit.
      reason:
        en: The source states no rule. Its example only notes that the mage’s skills are higher than the levels chosen.
        fr: >-
          La source n’énonce pas de règle. Son exemple note seulement que les compétences du mage excèdent les niveaux
          choisis.
    - id: exalted
      text:
        en: Levels above 5 also call for the exalted Ars, which the GM grants.
        fr: Les niveaux supérieurs à 5 exigent en outre les Ars exaltés, que le MJ accorde.
      reason:
        en: The source puts those levels in a table apart, and does not say how a mage reaches them.
        fr: La source range ces niveaux dans une table à part, sans dire comment on y accède.

- kind: rule
  id: may-cast
  name: {en: Within a mage’s mastery, fr: À la portée d’un mage}
  description:
    en: Tells whether a mage has the [[mastery|skills]] for a spell from the book.
    fr: Indique si un mage a les [[mastery|compétences]] qu’exige un sort du grimoire.
  inputs:
    spell: {to: ars-spell, label: {en: Spell, fr: Sort}}
    <<: *skills
  steps:
    mastery: >
      call("mastery", virtus=spell.virtus.level, locus=spell.locus.level, aetas=spell.aetas.level,
      skill_virtus, skill_locus, skill_aetas, exalted_ars)
  outputs: [mastery.allowed]
  examples:
    - id: apprentice
      name: {en: Too much for an apprentice, fr: Trop ardu pour un apprenti}
      given: {spell: leaden-limbs, skill_virtus: 2, skill_locus: 2}
      expect: {allowed: false}
