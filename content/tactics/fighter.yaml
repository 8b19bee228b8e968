kind: sheet
name: {en: Fighter, fr: Combattant}
description:
  en: Remembers a fighter’s line, posture and movement point, and applies them to attacks, tests, healing and éclat.
  fr: >-
    Retient la ligne, la posture et le point de déplacement d’un combattant, et les applique aux attaques, aux jets, aux
    soins et à l’éclat.
fields:
  posture: {to: posture, default: neutral, label: {en: Posture, fr: Posture}}
  improved: {type: boolean, default: false, label: {en: Improved form, fr: Forme améliorée}}
  weapon: {type: integer, min: 0, default: 10, label: {en: Weapon damage, fr: Dégâts de l’arme}}
  line:
    default: front
    label: {en: Line, fr: Ligne}
    options:
      front: {en: Front line, fr: Première ligne}
      back: {en: Back line, fr: Ligne arrière}
  usual_attack: &attack
    default: melee
    label: {en: Usual attack, fr: Attaque habituelle}
    options:
      melee: {en: Melee, fr: Corps à corps}
      direct: {en: Direct shot, fr: Tir tendu}
      lobbed: {en: Lobbed shot, fr: Tir en cloche}
  to_hit: {type: integer, default: 55, label: {en: Attack (%), fr: Attaque (%)}}
  dodge: {type: integer, default: 30, label: {en: Dodge (%), fr: Esquive (%)}}
  soak: {type: integer, default: 40, label: {en: Soak (%), fr: Encaissement (%)}}
  hp: {type: integer, min: 0, max: full_hp, default: 30, label: {en: Hit points, fr: Points de vie}}
  foe: {to: foe, optional: true, label: {en: Foe, fr: Adversaire}}
  full_hp:
    type: integer
    default: 30
    initial: foe.hp otherwise max(hp, 30)
    label: {en: Hit points when unhurt, fr: Points de vie sans blessure}
  eclat: {type: integer, min: 0, default: 10, label: {en: Éclat, fr: Éclat}}
  move_points: {type: integer, min: 0, default: 1, label: {en: Movement, fr: Déplacement}}
  acted: {type: boolean, default: false, quiet: true, label: {en: Has acted, fr: A déjà agi}}
  changed: {type: boolean, default: false, quiet: true, label: {en: Has changed posture, fr: A déjà changé de posture}}
derived:
  ko: {formula: hp = 0, quiet: true, label: {en: Knocked out, fr: KO}}
checks:
  - {id: knock-out, when: ko, message: {en: Knocked out, fr: KO}, skip_turn: true}
glance: [hp, line, posture, move_points]

effects:
  crossing_lines: {name: {en: Crossing the line, fr: Traverse la ligne}, until: turn-end}
  aiming_back: {name: {en: Aiming at the back line, fr: Vise la ligne arrière}, until: turn-end}
  stepped_in: {name: {en: Has stepped in, fr: Est déjà intervenu}, until: turn-start}

moments:
  turn-start: {writes: {move_points: 1, acted: false, changed: false}}
  turn-end: {ends: [press-on]}
  knock-out:
    - ends: [press-on, crossing_lines, aiming_back]
    - when: posture != "neutral"
      rule: change-posture
      fills: {to: posture}
      writes: {posture: posture}
      says: {text: {en: The posture is lost., fr: La posture est perdue.}}

actions:
  attack:
    name: {en: Attack, fr: Attaquer}
    refuse: &able
      - &awake {id: knocked-out, when: ko, because: {en: Knocked out., fr: KO.}}
    writes: {acted: acted or my_turn}
    targets:
      <<: &blow
        rule: exchange
        writes: {target.hp: target.hp - damage}
        says:
          - {when: waiting, text: {en: The front line may step in., fr: La première ligne peut intervenir.}}
          - {when: hit, text: {en: "Hit. Damage: {{ damage }}.", fr: "Touché. Dégâts : {{ damage }}."}}
          - {text: {en: No hit., fr: Le coup ne porte pas.}}
      fills:
        <<: &fighters
          attack: usual_attack
          attacker: line
          target: target.line
          chance: to_hit
          dodge: target.dodge
          soak: target.soak
          guard: target.posture
          guard_improved: target.improved
        answered: false
      starts:
        crossing_lines: {when: waiting and opportunity_attack}
        aiming_back: {when: waiting and not opportunity_attack}
      next:
        press-on: {when: waiting, waits: true, fills: {attack: attack}}
  press-on:
    name: {en: Finish the attack, fr: Achever l’attaque}
    help: {en: Once the front line has had its chance., fr: Une fois que la première ligne a pu intervenir.}
    offered_only: true
    ends: [crossing_lines, aiming_back]
    targets:
      <<: *blow
      fills: {<<: *fighters, answered: true}
  # These two are open only while an enemy waits for an answer, and are then wanted first.
  opportunity-attack:
    name: {en: Opportunity attack, fr: Attaque d’opportunité}
    refuse: &on-guard
      - *awake
      - {id: own-turn, when: my_turn, because: {en: Only in an enemy’s turn., fr: Seulement pendant un tour ennemi.}}
      - {id: behind, when: line = "back", because: {en: Only from the front line., fr: Seulement en première ligne.}}
      - {id: once, when: stepped_in, because: {en: Once between two turns., fr: Une seule fois entre deux tours.}}
    starts: [stepped_in]
    targets:
      <<: *blow
      refuse:
        - id: not-crossing
          when: not target.crossing_lines
          because: {en: This fighter is not crossing the line., fr: Ce combattant ne traverse pas la ligne.}
      fills: {<<: *fighters, attack: '"melee"'}
  opportunity-defence:
    name: {en: Opportunity defence, fr: Défense d’opportunité}
    refuse: *on-guard
    starts: [stepped_in]
    targets:
      refuse:
        - id: no-threat
          when: not target.crossing_lines and not target.aiming_back
          because: {en: This fighter is not attacking the back line., fr: Ce combattant n’attaque pas la ligne arrière.}
      rule: test
      fills: {chance: soak, action: '"soak"'}
      ends:
        target.press-on: {when: success}
        target.crossing_lines: {when: success}
        target.aiming_back: {when: success}
      says:
        - {when: success, text: {en: The attack is stopped., fr: L’attaque est arrêtée.}}
        - {text: {en: The attack gets past., fr: L’attaque passe.}}
  change-posture:
    rule: change-posture
    writes: {posture: posture, move_points: move_left, changed: true}
  change-line:
    rule: change-line
    refuse: *able
    fills: {from: line}
    writes: {line: line, move_points: move_left}
  test:
    rule: test
    refuse: *able
    writes:
      acted: acted or (my_turn and action not in ["dodge", "soak"])
    says:
      - {when: critical, text: {en: Critical success., fr: Réussite critique.}}
      - {when: success, text: {en: Success., fr: Réussite.}}
      - {when: fumble, text: {en: Fumble., fr: Échec critique.}}
      - {text: {en: Failure., fr: Échec.}}
  heal:
    rule: heal
    refuse: *able
    writes: {acted: acted or my_turn}
    targets:
      self: true
      optional: true
      writes: {target.hp: target.hp + floor(healing)}
  move: &move
    name: {en: Move, fr: Se déplacer}
    rule: move
    refuse: *able
    writes: {move_points: move_left}
  hide:
    <<: *move
    name: {en: Try to hide, fr: Tenter de se cacher}
    next:
      test: {fills: {action: '"other"'}}
  use-skill: {<<: *move, name: {en: Power a skill, fr: Activer une compétence}}
  eclat:
    rule: eclat
    refuse:
      - id: too-costly
        when: call("eclat", cost, posture, improved).cost_after > eclat
        because: {en: Not enough éclat is left., fr: Il ne reste pas assez d’éclat.}
    writes: {eclat: eclat - cost_after}
  reach:
    name: {en: Check reach, fr: Vérifier la portée}
    targets:
      rule: reach
      fills: {attack: usual_attack, attacker: line, target: target.line}
rules: [raw-damage]

examples:
  - id: breakthrough
    name: {en: Holding the ford, fr: Tenir le gué}
    steps:
      - {add: Maud, given: {weapon: 12}}
      - {add: Rolf, from: pikeman}
      - {add: Colin, given: {line: back, usual_attack: direct, weapon: 8}}
      - {act: change-posture, given: {to: defensive}, expect: {move_points: 0}}
      - act: attack
        targets: [Rolf]
        dice: [34, 71, 18]
        expect: {Rolf.hp: 18}
        note:
          en: Maud hits in spite of her guard. Rolf fails to dodge, but soaks half the blow.
          fr: Maud touche malgré sa posture. Rolf rate son esquive, mais encaisse la moitié du coup.
      - {turn: next}
      - act: attack
        targets: [Colin]
        expect: {waiting: true}
        note: {en: Rolf tries to get past her., fr: Rolf tente de la déborder.}
      - who: Maud
        act: opportunity-defence
        targets: [Rolf]
        dice: [52]
        expect: {success: true}
        note: {en: Her posture makes the difference., fr: Sa posture fait la différence.}
      - {turn: next}
      - {act: attack, targets: [Rolf], dice: [3, 90], expect: {critical: true, Rolf.hp: 10}}
rulings:
  - id: scores
    text:
      en: The scores on a new sheet are only suggestions.
      fr: Les scores d’une fiche neuve ne sont que des suggestions.
    reason:
      en: The source covers lines and postures, and not how a character is made.
      fr: La source traite des lignes et des postures, non de la création d’un personnage.
