kind: spell
name: {en: White Flag, fr: Trêve}
level: 5
arcanes: [influence]
mana: 10
difficulty: 17
range: self
duration: maintained
resistance: {stat: VOL, threshold: 14}
area: 5 * ESS m
description:
  en: |
    Anger drains from everyone in a radius of {{ area }}. Those who fail to resist cannot bring themselves to strike
    or to cast a harmful spell, and will hear the other side out. They may still lie, bargain or leave.

    The caster and their allies are always bound. Anyone who is attacked is freed at once, and so is everyone who
    sees it happen.
  fr: |
    La colère retombe dans un rayon de {{ area }}. Ceux qui ne résistent pas ne peuvent se résoudre à frapper ni à
    lancer un sort nuisible, et laissent parler l’autre camp. Ils restent libres de mentir, de marchander ou de
    partir.

    Le lanceur et ses alliés sont liés d’office. Quiconque est attaqué se trouve aussitôt libéré, ainsi que tous les
    témoins de l’attaque.
