# A posture and a test share one list of actions, hence one file.
- kind: kind
  id: posture
  name: {en: Posture, fr: Posture}
  plural: {en: Postures, fr: Postures}
  description:
    en: >-
      A way of fighting that trades one strength for another. A character holds one posture at a time, in its base or
      its improved form, until they [[change-posture|change it]] or are knocked out.
    fr: >-
      Une manière de combattre qui sacrifie un atout pour un autre. On ne tient qu’une posture à la fois, sous sa
      forme de base ou améliorée, jusqu’à ce qu’on [[change-posture|en change]] ou qu’on tombe KO.
  rules: [test, raw-damage, heal, eclat]
  fields:
    role: {type: text, optional: true, label: {en: Role, fr: Rôle}}
    # These three say the figures below in words, for the table on the GM’s screen.
    benefit: {type: prose, optional: true, label: {en: Benefit, fr: Avantage}}
    drawback: {type: prose, optional: true, label: {en: Drawback, fr: Inconvénient}}
    upgrade: {type: prose, optional: true, label: {en: Once improved, fr: Une fois améliorée}}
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
          of: {type: integer, signed: true}
          optional: true
          label: {en: Modifiers, fr: Modificateurs}
        every_test: {type: integer, signed: true, optional: true, label: {en: On every test, fr: À tous les jets}}
        critical: {type: integer, signed: true, optional: true, label: {en: Critical range, fr: Plage de critique}}
        damage_per:
          type: integer
          min: 1
          optional: true
          label: {en: +1 raw damage per weapon damage of, fr: +1 dégât brut par tranche de}
        damage: {type: integer, signed: true, optional: true, label: {en: Raw damage, fr: Dégâts bruts}}
        healing: {type: number, min: 0, optional: true, label: {en: Healing multiplied by, fr: Soins multipliés par}}
        eclat: {type: integer, signed: true, optional: true, label: {en: Éclat cost, fr: Coût en éclat}}
        bans: {type: list, of: *action, optional: true, label: {en: Not allowed, fr: Interdit}}
    improved:
      amends: base
      optional: true
      label: {en: Improved form, fr: Forme améliorée}
      help: {en: Only what differs from the base form., fr: Seulement ce qui diffère de la forme de base.}
  rulings:
    - id: improved
      text:
        en: An improved form replaces the figures that it names and keeps all the rest, drawbacks included.
        fr: Une forme améliorée remplace les valeurs qu’elle cite et conserve tout le reste, inconvénients compris.
      reason:
        en: The source lists only a few figures for each, and some of those make the drawback worse.
        fr: La source ne donne que quelques valeurs pour chacune, dont certaines aggravent l’inconvénient.

- kind: rule
  id: test
  name: {en: Test, fr: Jet}
  description:
    en: >-
      Add the posture’s modifiers to the chance, and roll a d100 at or under that target. The
      [[extreme-rolls|lowest and highest rolls]] are criticals and fumbles. An action that the posture bans cannot be
      tried.
    fr: >-
      Ajoutez à la chance les modificateurs de la posture, puis jetez un d100 sans dépasser ce score. Les
      [[extreme-rolls|résultats extrêmes]] sont des réussites ou des échecs critiques. Une action que la posture
      interdit ne se tente pas.
  inputs:
    chance:
      type: integer
      label: {en: Chance, fr: Chance}
      help: {en: The percentage before any posture., fr: Le pourcentage avant toute posture.}
    action: {<<: *action, label: {en: Action, fr: Action}}
  include: [stance]
  refuse:
    - id: banned
      when: action in (figures.bans otherwise [])
      because:
        en: "This posture does not allow the action: {{ action }}."
        fr: "Cette posture interdit l’action : {{ action }}."
  steps:
    figures: {formula: 'call("stance", posture, improved).figures', quiet: true}
    modifier:
      signed: true
      label: {en: Modifier, fr: Modificateur}
      says:
        en: the posture’s for this action, plus the one for every test
        fr: celui de la posture pour cette action, plus celui de tous les jets
      formula: (figures.modifiers[action] otherwise 0) + (figures.every_test otherwise 0)
    target: {formula: chance + modifier, label: {en: Target, fr: Score visé}}
    die: {formula: 1d100, label: {en: Die, fr: Dé}}
    fumble_from:
      quiet: true
      label: {en: Fumble limit, fr: Seuil d’échec critique}
      formula: lookup("extreme-rolls", "fumble").roll
    critical_to:
      quiet: true
      label: {en: Critical limit, fr: Seuil de critique}
      formula: lookup("extreme-rolls", "critical").roll + (figures.critical otherwise 0)
    fumble: {formula: die >= fumble_from, label: {en: Fumble, fr: Échec critique}}
    success: {formula: die <= target and not fumble, label: {en: Success, fr: Réussite}}
    critical:
      label: {en: Critical, fr: Réussite critique}
      says:
        en: it takes a success on {{ critical_to }} or under
        fr: il faut une réussite sur {{ critical_to }} ou moins
      formula: success and die <= critical_to
  outputs: [success, target, critical, fumble]
  examples:
    - id: plain-attack
      name: {en: A plain attack, fr: Une attaque simple}
      description:
        en: Maud the halberdier swings at a bandit, in no particular posture.
        fr: Maud la hallebardière frappe un bandit, sans posture particulière.
      given: {chance: 55, action: attack}
      dice: [42]
      expect: {target: 55, success: true, critical: false}
    - id: behind-the-guard
      name: {en: Saved by her guard, fr: Sauvée par sa garde}
      description:
        en: Maud would have failed this dodge in the neutral posture.
        fr: En posture neutre, Maud aurait raté cette esquive.
      given: {chance: 40, action: dodge, posture: defensive}
      dice: [52]
      expect: {target: 55, success: true}
    - id: all-out
      name: {en: The odds of an all-out attack, fr: Les chances d’un assaut à outrance}
      given: {chance: 55, action: attack, posture: offensive}
      odds: {success: {true: 55/100}, critical: {true: 15/100}}
    - id: no-dodging
      name: {en: Too intent to dodge, fr: Trop absorbé pour esquiver}
      given: {chance: 40, action: dodge, posture: focus}
      refused: banned
  rulings:
    - id: d100
      text:
        en: A test is a d100 at or under the chance. Modifiers add to the chance, which has neither floor nor ceiling.
        fr: >-
          Un jet réussit si le d100 ne dépasse pas la chance. Les modificateurs s’ajoutent à celle-ci, sans plancher
          ni plafond.
      reason:
        en: The source gives its modifiers as percentages, without describing the roll.
        fr: La source exprime ses modificateurs en pourcentages, sans décrire le jet.
