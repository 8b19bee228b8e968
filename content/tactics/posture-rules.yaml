- kind: kind
  id: posture
  name: {en: Posture, fr: Posture}
  plural: {en: Postures, fr: Postures}
  rules: [test, raw-damage, heal, eclat]
  fields:
    base:
      label: {en: Base form, fr: Forme de base}
      default: {}
      fields:
        modifiers:
          type: map
          keys: &action
            options:
              attack: {en: Attack, fr: Attaque}
              dodge: {en: Dodge, fr: Esquive}
              soak: {en: Soak, fr: Encaissement}
              help: {en: Help, fr: Aide}
              other: {en: Other, fr: Autre}
          of: integer
          optional: true
          label: {en: Modifiers, fr: Modificateurs}
        every_test: {type: integer, optional: true, label: {en: On every test, fr: À tous les jets}}
        critical: {type: integer, optional: true, label: {en: Wider critical range, fr: Plage de critique élargie}}
        damage_per:
          type: integer
          min: 1
          optional: true
          label: {en: Weapon damage for each extra point, fr: Dégâts d’arme par point en plus}
        damage: {type: integer, optional: true, label: {en: Extra raw damage, fr: Dégâts bruts en plus}}
        healing: {type: number, min: 0, optional: true, label: {en: Healing multiplied by, fr: Soins multipliés par}}
        eclat: {type: integer, optional: true, label: {en: Éclat cost, fr: Coût en éclat}}
        bans: {type: list, of: *action, optional: true, label: {en: Not allowed, fr: Interdit}}
    improved: {amends: base, optional: true, label: {en: Improved form, fr: Forme améliorée}}

- kind: rule
  id: stance
  name: {en: Figures of a posture, fr: Valeurs d’une posture}
  inputs:
    posture: {to: posture, default: neutral, label: {en: Posture, fr: Posture}}
    improved: {type: boolean, default: false, label: {en: Improved form, fr: Forme améliorée}}
  steps:
    figures:
      label: {en: Posture, fr: Posture}
      formula: if improved then merge(posture.base, posture.improved) else posture.base
  outputs: [figures]

- kind: rule
  id: test
  name: {en: Test, fr: Jet}
  inputs:
    chance: {type: integer, label: {en: Chance, fr: Chance}}
    action: {<<: *action, label: {en: Action, fr: Action}}
  include: [stance]
  refuse:
    - id: banned
      when: action in (figures.bans otherwise [])
      because:
        en: "This posture does not allow the action: {{ action }}."
        fr: "Cette posture interdit l’action : {{ action }}."
  steps:
    figures: &figures {formula: 'call("stance", posture, improved).figures', quiet: true}
    modifier:
      label: {en: Modifier, fr: Modificateur}
      formula: (figures.modifiers[action] otherwise 0) + (figures.every_test otherwise 0)
    target: {formula: chance + modifier, label: {en: Target, fr: Score visé}}
    die: {formula: 1d100, label: {en: Die, fr: Dé}}
    fumble: {formula: die >= 96, label: {en: Fumble, fr: Échec critique}}
    success: {formula: die <= target and not fumble, label: {en: Success, fr: Réussite}}
    critical:
      label: {en: Critical, fr: Réussite critique}
      formula: success and die <= 5 + (figures.critical otherwise 0)
  outputs: [success, target, critical, fumble]

- kind: rule
  id: raw-damage
  name: {en: Raw damage, fr: Dégâts bruts}
  inputs:
    weapon: {type: integer, min: 0, label: {en: Weapon damage, fr: Dégâts de l’arme}}
  include: [stance]
  refuse:
    - id: banned
      when: '"attack" in (figures.bans otherwise [])'
      because:
        en: This posture allows no attack.
        fr: Cette posture interdit d’attaquer.
  steps:
    figures: *figures
    bonus:
      label: {en: Extra raw damage, fr: Dégâts bruts en plus}
      formula: (if has(figures.damage_per) then floor(weapon / figures.damage_per) else 0) + (figures.damage otherwise 0)
  outputs: [bonus]

- kind: rule
  id: heal
  name: {en: Heal, fr: Soigner}
  inputs:
    amount: {type: integer, min: 0, label: {en: Base healing, fr: Soins de base}}
  include: [stance]
  steps:
    figures: *figures
    healing: {formula: amount * (figures.healing otherwise 1), label: {en: Healing given, fr: Soins prodigués}}
  outputs: [healing]

- kind: rule
  id: eclat
  name: {en: Spend éclat, fr: Dépenser de l’éclat}
  inputs:
    cost: {type: integer, min: 0, label: {en: Base cost, fr: Coût de base}}
  include: [stance]
  steps:
    figures: *figures
    cost_after:
      label: {en: Éclat to pay, fr: Éclat à payer}
      formula: max(cost + (figures.eclat otherwise 0), 0)
  outputs: [cost_after]
