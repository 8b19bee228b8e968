kind: spell
name: {en: Shadow Pocket, fr: Poche d’ombre}
level: 4
arcanes: [darkness, transport]
mana: 3
difficulty: 15
range: self
duration: 1 week
effects:
  weight: 5 * ESS
waive:
  mana-off-guide:
    en: The spell is hard to learn but only stores baggage, so recasting it should not be a burden.
    fr: >-
      Difficile à apprendre, ce sort ne fait que ranger des bagages : le relancer ne doit pas peser.
description:
  en: |
    For {{ duration }}, the caster can drop up to {{ effects.weight }} kg of objects into their own shadow, where
    they weigh nothing and no search finds them. Fishing one out takes an action.

    Nothing living goes in, and with no light there is no shadow to reach into. When the spell ends everything
    spills out at the caster’s feet, unless it was cast again in time.
  fr: |
    Pendant {{ duration }}, le lanceur peut glisser dans sa propre ombre jusqu’à {{ effects.weight }} kg d’objets,
    qui n’y pèsent rien et échappent à toute fouille. En repêcher un demande une action.

    Rien de vivant n’y entre, et sans lumière il n’y a pas d’ombre où plonger la main. À la fin du sort, tout se
    répand aux pieds du lanceur, à moins qu’il ne l’ait relancé à temps.
