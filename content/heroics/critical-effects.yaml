- kind: critical-effect
  id: increased
  name: {en: Increased effect, fr: Effet accru}
  dc_bonus: 5
  fells_minions: true
  effect:
    en: +{{ dc_bonus }} to the difficulty of resisting.
    fr: +{{ dc_bonus }} à la difficulté du jet de résistance.
  description:
    en: >-
      The blow does what it always does, but the difficulty of resisting it rises by {{ dc_bonus }}. A minion gets no
      check at all, and suffers the worst that the attack can do.
    fr: >-
      Le coup fait ce qu’il fait toujours, mais le jet pour y résister est plus difficile de {{ dc_bonus }} points. Un
      sbire n’a droit à aucun jet, et subit le pire de ce que l’attaque peut infliger.

- kind: critical-effect
  id: added
  name: {en: Added effect, fr: Effet ajouté}
  rank: 0
  second_check: true
  effect:
    en: A second effect of any sort, at rank {{ rank }}.
    fr: Un second effet au choix, de rang {{ rank }}.
  description:
    en: >-
      On top of its usual effect, the attack has another of any sort, at rank {{ rank }}. It may afflict, dazzle or
      weaken: the punch also leaves its target’s ears ringing. The target resists each effect with a separate check,
      even when both call on the same defence.
    fr: >-
      En plus de son effet ordinaire, l’attaque en produit un autre au choix, de rang {{ rank }}. Elle peut affliger,
      éblouir ou affaiblir : le coup de poing fait aussi siffler les oreilles. La cible résiste séparément à chaque
      effet, quand bien même une seule défense servirait aux deux.

- kind: critical-effect
  id: unexpected
  name: {en: Unexpected effect, fr: Effet inattendu}
  effect:
    en: An alternate effect, chosen by the player.
    fr: Un effet alternatif, choisi par le joueur.
  description:
    en: >-
      The player swaps the attack’s usual effect for an alternate one: rather than burn the robot, the beam welds its
      feet to the floor.
    fr: >-
      Le joueur troque l’effet ordinaire de l’attaque contre un effet alternatif : au lieu de brûler le robot, le
      rayon lui soude les pieds au sol.
