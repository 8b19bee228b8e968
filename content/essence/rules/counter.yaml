kind: rule
name: {en: Counter a spell, fr: Contrer un sort}
description:
  en: >-
    A counterspell is [[cast|cast]] like any other, and ends an active spell up to the level that it states. It
    cannot undo an instant spell, or a permanent one that has finished its work. The GM checks that the spell to
    cancel is within range.
  fr: >-
    Un contresort se [[cast|lance]] comme tout autre sort, et met fin à un sort actif jusqu’au niveau qu’il indique.
    Il ne défait ni un sort instantané ni un sort permanent qui a fini d’agir. Le MJ vérifie que le sort visé est à
    portée.
include: [cast]
inputs:
  against: {to: spell, label: {en: Spell to cancel, fr: Sort à annuler}}
refuse:
  - id: not-a-counterspell
    when: not has(spell.counters)
    because:
      en: This is not a counterspell.
      fr: Ce sort n’est pas un contresort.
  - id: already-done
    when: not call("stays-active", spell=against).active
    because:
      en: That spell has done its work, and nothing is left to cancel.
      fr: Ce sort a déjà fait son œuvre, il ne reste rien à annuler.
  - id: wrong-arcane
    when: has(spell.counters_only) and not any(arcane in spell.counters_only for arcane in against.arcanes)
    because:
      en: >-
        This counterspell works only on certain arcanes: {{ spell.counters_only }}.
      fr: >-
        Ce contresort n’agit que sur certaines arcanes : {{ spell.counters_only }}.
steps:
  cast: call("cast", spell, ess, magic, mana, boost, maintained, modifier, criticals)
  cancelled:
    label: {en: Cancelled, fr: Annulé}
    formula: cast.success and spell.counters(ESS=ess, margin=cast.margin) >= against.level
outputs: [cancelled, cast.success, cast.mana_left, cast.hp_lost]
examples:
  - id: open-the-lock
    name: {en: Opening a sealed tomb, fr: Ouvrir un tombeau scellé}
    description:
      en: The lock is permanent, but still at work, so it can be undone.
      fr: >-
        Le verrou est permanent, mais il agit toujours : on peut donc le défaire.
    given: {spell: loose-end, against: lasting-lock, ess: 5, magic: 5, mana: 25}
    dice: [6]
    expect: {cancelled: true, mana_left: 17}
  - id: too-weak
    name:
      en: Well cast, but too weak
      fr: Bien lancé, mais trop faible
    given: {spell: snuff-out, against: lasting-lock, ess: 3, magic: 3, mana: 15}
    dice: [7]
    expect: {success: true, cancelled: false, mana_left: 13}
  - id: healed-for-good
    name: {en: A healed wound stays healed, fr: Ce qui est guéri reste guéri}
    given: {spell: loose-end, against: mend-wounds, ess: 5, magic: 5, mana: 25}
    refused: already-done
  - id: wrong-arcane
    name: {en: The wrong tool, fr: Le mauvais outil}
    given: {spell: honest-light, against: lasting-lock, ess: 5, magic: 5, mana: 25}
    refused: wrong-arcane
rulings:
  - id: unopposed
    text:
      en: >-
        Only the counterspell is rolled. The other caster does not oppose it, and their boost is no protection.
        Against too high a level, the mana is spent for nothing.
      fr: >-
        Seul le contresort donne lieu à un jet. L’autre lanceur ne s’y oppose pas, et sa majoration ne protège de
        rien. Contre un niveau trop élevé, le mana est dépensé en pure perte.
    reason:
      en: The source has levels decide which spell cancels which, and gives no procedure.
      fr: La source fait dépendre l’annulation du niveau des sorts, sans décrire de procédure.
  - id: maintained
    text:
      en: A maintained spell can be countered.
      fr: Un sort maintenu peut être contré.
    reason:
      en: >-
        The source names only a barrier and a change of dimension as cutting one off. We read that as being about
        distance, or maintained spells would be safer than permanent ones.
      fr: >-
        Selon la source, seuls une barrière ou un changement de dimension l’interrompent. Nous y lisons une remarque
        sur l’éloignement, sans quoi un sort maintenu serait mieux protégé qu’un sort permanent.
