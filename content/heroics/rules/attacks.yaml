- kind: rule
  id: attack
  name: {en: Attack, fr: Attaque}
  description:
    en: >-
      An attack hits when d20 + bonus meets the defence, always on a natural 20 and never on a natural
      1[[attack#natural-one]]. It is a confirmed [[critical|critical]] when the die is in the threat range and the total
      meets the defence too.
    fr: >-
      Une attaque touche si d20 + bonus atteint la défense, toujours sur un 20 naturel et jamais sur un
      1[[attack#natural-one]]. C’est un [[critical|critique]] confirmé si le dé tombe dans la plage de menace et que le
      total atteint aussi la défense.
  inputs:
    bonus: {type: integer, label: {en: Attack bonus, fr: Bonus d’attaque}}
    defence: {type: integer, label: {en: Defence, fr: Défense}}
    threat:
      type: integer
      min: 1
      max: 20
      default: 20
      label: {en: Threat number, fr: Seuil de menace}
      help: {en: The lowest face that can give a critical., fr: La plus petite face qui permette un critique.}
    face:
      type: integer
      min: 1
      max: 20
      optional: true
      label: {en: Die already rolled, fr: Dé déjà jeté}
      help: {en: The result of a heroic reroll., fr: Le résultat d’une relance héroïque.}
  steps:
    die: {formula: face otherwise 1d20, output: true, label: {en: Die, fr: Dé}}
    total: {formula: die + bonus, label: {en: Total, fr: Total}}
    met: {formula: total >= defence, label: {en: Defence met, fr: Défense atteinte}}
    hit:
      label: {en: Hit, fr: Touché}
      says:
        en: "a natural {{ die }}: a 20 always hits, a 1 never, and any other if the defence is met"
        fr: "{{ die }} au dé : le 20 touche toujours, le 1 jamais, et tout autre si la défense est atteinte"
      formula: die = 20 or (die > 1 and met)
    critical: {formula: hit and die >= threat and met, label: {en: Critical, fr: Critique}}
  outputs: [hit, critical]
  examples:
    - id: confirmed
      name: {en: A confirmed critical, fr: Un critique confirmé}
      given: {bonus: 8, defence: 18}
      dice: [20]
      expect: {hit: true, critical: true}
    - id: lucky-blow
      name: {en: A hit and no more, fr: "Touché, sans plus"}
      description:
        en: This foe is far out of Kestrel’s league. Luck lands the blow, but cannot confirm it.
        fr: Cet adversaire surclasse Crécerelle. La chance porte le coup, mais ne suffit pas à le confirmer.
      given: {bonus: 8, defence: 30}
      dice: [20]
      expect: {hit: true, critical: false}
    - id: empty-threat
      name: {en: A threat that misses, fr: Une menace sans suite}
      given: {bonus: 8, defence: 30, threat: 18}
      dice: [19]
      expect: {hit: false, critical: false}
    - id: keen-talons
      name: {en: What a wider range is worth, fr: Ce que vaut une plage élargie}
      given: {bonus: 8, defence: 18, threat: 18}
      odds: {hit: {true: 11/20}, critical: {true: 3/20}}
  rulings:
    - id: natural-one
      text:
        en: An attack hits when its total meets the defence, but never on a natural 1.
        fr: Une attaque touche quand son total atteint la défense, mais jamais sur un 1 naturel.
      reason:
        en: >-
          The source covers only high dice. We use its test for confirming a critical, and mirror its sure hit with a
          sure miss.
        fr: >-
          La source ne traite que des dés élevés. Nous reprenons le critère qui confirme un critique. Comme le 20
          touche toujours, le 1 manque toujours.

- kind: rule
  id: critical
  name: {en: Use a critical, fr: Employer un critique}
  description:
    en: >-
      A confirmed critical gives the attacker one [[kind/critical-effect|critical effect]]. This works out how the
      target resists it.
    fr: >-
      Un critique confirmé vaut à l’attaquant un [[kind/critical-effect|effet de critique]]. On détermine ici comment
      la cible y résiste.
  inputs:
    choice: {to: critical-effect, label: {en: Effect, fr: Effet}}
    dc:
      type: integer
      label: {en: Difficulty to resist, fr: Difficulté pour résister}
      help: {en: That of an ordinary hit., fr: Celle d’un coup ordinaire.}
    minion:
      type: boolean
      default: false
      label: {en: Against a minion, fr: Contre un sbire}
      help: {en: The GM says which foes are minions., fr: Le MJ dit quels adversaires sont des sbires.}
  steps:
    dc_after: {formula: dc + (choice.dc_bonus otherwise 0), label: {en: Final difficulty, fr: Difficulté finale}}
    automatic:
      label: {en: Worst effect with no check, fr: Pire effet sans jet}
      formula: minion and choice.fells_minions
  outputs: [dc_after, automatic, choice.second_check]
  examples:
    - id: harder-to-resist
      name: {en: Against the mastermind, fr: Contre le cerveau de la bande}
      given: {choice: increased, dc: 23}
      expect: {dc_after: 28, automatic: false}
    - id: minion
      name: {en: Against a henchman, fr: Contre un homme de main}
      given: {choice: increased, dc: 23, minion: true}
      expect: {automatic: true}
    - id: two-checks
      name: {en: Two effects and two checks, fr: Deux effets et deux jets}
      given: {choice: added, dc: 23}
      expect: {dc_after: 23, second_check: true}
