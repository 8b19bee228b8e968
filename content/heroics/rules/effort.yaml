- kind: rule
  id: extra-effort
  name: {en: Extra effort, fr: Effort extraordinaire}
  description:
    en: >-
      Once a turn, as a free action, a hero takes one [[kind/benefit|benefit]]. When their next turn
      starts[[extra-effort#next-turn]], they go down one step of fatigue, even if immune to it, unless they spend a hero
      point then.
    fr: >-
      Une fois par tour, en action libre, le héros s’accorde un [[kind/benefit|bénéfice]]. Au début de son prochain
      tour[[extra-effort#next-turn]], sa fatigue s’aggrave d’un cran, même s’il y est immunisé, à moins qu’il ne dépense
      alors un point de héros.
  inputs:
    benefit: {to: benefit, label: {en: Benefit, fr: Bénéfice}}
    fatigue:
      to: condition
      default: fresh
      label: {en: Fatigue, fr: Fatigue}
      help: {en: "Before the effort: fresh, fatigued or exhausted.", fr: "Avant l’effort : dispos, fatigué ou épuisé."}
    used: {type: boolean, default: false, label: {en: Already used this turn, fr: Déjà fourni ce tour-ci}}
    permanent:
      type: boolean
      default: false
      label: {en: Permanent power, fr: Pouvoir permanent}
      help: {en: The power to push or bend is permanent., fr: Le pouvoir à forcer ou à détourner est permanent.}
    controlled: {type: boolean, default: false, label: {en: Controlled or compelled, fr: Contrôlé ou contraint}}
    spend_point:
      type: boolean
      default: false
      label: {en: Spend a hero point, fr: Dépenser un point de héros}
      help: {en: It cancels the fatigue of this effort., fr: Il annule la fatigue de cet effort.}
  include: [spend-point]
  refuse:
    - id: once-a-turn
      when: used
      because:
        en: A hero makes one extra effort a turn.
        fr: Un héros ne fournit qu’un effort extraordinaire par tour.
    - id: no-effort-left
      when: not has(fatigue.after_effort)
      because:
        en: "An effort starts from fresh, fatigued or exhausted, and this hero is: {{ fatigue }}."
        fr: "Pour un effort, il faut être dispos, fatigué ou épuisé, et ce héros est : {{ fatigue }}."
    - id: permanent-power
      when: permanent and benefit.strains_power
      because:
        en: A permanent power cannot be pushed or bent.
        fr: Un pouvoir permanent ne se force ni ne se détourne.
  steps:
    points_left:
      label: {en: Hero points left, fr: Points de héros restants}
      formula: if spend_point then call("spend-point", points).points_left else points
    fatigue_next:
      label: {en: Fatigue next turn, fr: Fatigue au prochain tour}
      formula: if spend_point then fatigue else fatigue.after_effort
    deferred:
      label: {en: Put off until control ends, fr: Reportée à la fin de l’emprise}
      formula: benefit.defers_fatigue and controlled and not spend_point
  outputs: [fatigue_next, points_left, deferred]
  examples:
    - id: holding-the-bridge
      name: {en: Holding up the bridge, fr: Retenir le pont}
      description:
        en: A footbridge gives way, and it is just too heavy for Kestrel. She puts her back into it.
        fr: Une passerelle cède, à peine trop lourde pour Crécerelle. Elle y met toutes ses forces.
      given: {benefit: strength}
      expect: {fatigue_next: fatigued, points_left: 1}
    - id: paid-with-a-point
      name: {en: A point instead of fatigue, fr: Un point plutôt que la fatigue}
      description:
        en: Already tired, she needs one more action to reach the saboteur, and cannot afford to be exhausted.
        fr: >-
          Déjà fatiguée, elle a besoin d’une action de plus pour atteindre le saboteur, et ne peut se permettre
          l’épuisement.
      given: {benefit: action, fatigue: fatigued, spend_point: true}
      expect: {fatigue_next: fatigued, points_left: 0}
    - id: breaking-free
      name: {en: Fighting a hypnotist, fr: Face à l’hypnotiseur}
      given: {benefit: resistance, controlled: true}
      expect: {fatigue_next: fatigued, deferred: true}
    - id: permanent-power
      name: {en: A power that will not bend, fr: Un pouvoir qui ne plie pas}
      given: {benefit: stunt, permanent: true}
      refused: permanent-power
  rulings:
    - id: next-turn
      text:
        en: The fatigue comes at the start of the hero’s next turn, not at once.
        fr: La fatigue survient quand commence le prochain tour du héros, et non sur le coup.
      reason:
        en: The source says both. We follow its passage on the cost of effort, which is the more precise.
        fr: La source dit l’un et l’autre. Nous suivons son passage sur le prix de l’effort, qui est le plus précis.
    - id: incapacitated
      text:
        en: An incapacitated hero can make no extra effort.
        fr: Un héros hors de combat ne peut fournir aucun effort.
      reason:
        en: The source’s steps of fatigue end there, so the effort would cost nothing.
        fr: L’échelle de fatigue de la source s’arrête là, et l’effort ne coûterait donc plus rien.

- kind: table
  id: circumstances
  name: {en: Circumstance modifiers, fr: Modificateurs de circonstance}
  description:
    en: >-
      From a major penalty to a major bonus, and what the [[bonus]] benefit makes of each[[circumstances#major-bonus]].
    fr: Du malus majeur au bonus majeur, et ce que le bénéfice [[bonus]] fait de chacun[[circumstances#major-bonus]].
  columns:
    key: {type: integer, signed: true, label: {en: Modifier, fr: Modificateur}}
    improved: {type: integer, signed: true, label: {en: With extra effort, fr: Avec un effort}}
  rows:
    - {key: -5, improved: -2}
    - {key: -2, improved: 0}
    - {key: 0, improved: 2}
    - {key: 2, improved: 5}
    - {key: 5, improved: 5}
  rulings:
    - id: major-bonus
      text:
        en: A major bonus stays as it is.
        fr: Un bonus majeur reste tel quel.
      reason:
        en: The source names no step above it.
        fr: La source ne connaît aucun cran au-dessus.

- kind: rule
  id: effort-bonus
  name: {en: Improve a modifier, fr: Améliorer un modificateur}
  description:
    en: The [[bonus]] benefit moves the modifier of one roll a step up [[circumstances|the scale]].
    fr: Le bénéfice [[bonus]] fait gravir au modificateur d’un jet un cran de [[circumstances|l’échelle]].
  inputs:
    modifier:
      type: integer
      picks: {from: circumstances}
      label: {en: Modifier, fr: Modificateur}
      help: {en: From circumstances alone; 0 if there is none., fr: Celui des seules circonstances ; 0 à défaut.}
  refuse:
    - id: not-a-circumstance
      when: not has(lookup("circumstances", modifier))
      because:
        en: "{{ modifier }} is not a circumstance modifier."
        fr: "{{ modifier }} n’est pas un modificateur de circonstance."
  steps:
    improved: lookup("circumstances", modifier).improved
  outputs: [improved]
  examples:
    - id: through-the-smoke
      name: {en: Aiming through smoke, fr: Viser dans la fumée}
      given: {modifier: -5}
      expect: {improved: -2}
