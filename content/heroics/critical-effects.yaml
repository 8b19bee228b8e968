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
      The blow does what it always does, only harder. A minion gets no check at all, and suffers the worst that the
      attack can do.
    fr: >-
      Le coup fait ce qu’il fait toujours, en plus fort. Un sbire n’a droit à aucun jet, et subit le pire de ce que
      l’attaque peut infliger.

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
      On top of its usual effect, the attack afflicts, dazzles or weakens: the punch also leaves its target’s ears
      ringing. The target resists each effect with a separate check, even when both call on the same defence.
    fr: >-
      En plus de son effet ordinaire, l’attaque afflige, éblouit ou affaiblit : le direct laisse aussi les oreilles
      qui sifflent. La cible résiste séparément à chaque effet, quand bien même une seule défense servirait aux deux.

- kind: critical-effect
  id: unexpected
  name: {en: Unexpected effect, fr: Effet inattendu}
  effect:
    en: An alternate effect, chosen by the player.
    fr: Un effet alternatif, choisi par le joueur.
  description:
    en: >-
      The attack does something else instead of its usual effect: rather than burn the robot, the beam welds its feet
      to the floor.
    fr: >-
      L’attaque produit autre chose que son effet ordinaire : au lieu de brûler le robot, le rayon lui soude les pieds
      au sol.
