kind: spell
name: {en: Castling, fr: Roque}
level: 4
arcanes: [transport]
mana: 8
difficulty: 15
range: ESS * 20 m
duration: instant
resistance: {stat: VOL, threshold: 13}
description:
  en: |
    The caster changes places with a creature of roughly their own size that they can see within {{ range }}. Each
    keeps what they wear and carry; chains, and anyone gripping them, stay behind for the newcomer.

    A willing target need not resist. Both must be standing on something solid, so the spell cannot be used to hand
    over a fall.
  fr: |
    Le lanceur échange sa place avec une créature à peu près de sa taille, qu’il voit à {{ range }} au plus. Chacun
    garde ce qu’il porte ; les chaînes et les mains qui le retenaient se referment sur le nouveau venu.

    Une cible consentante n’a pas à résister. Tous deux doivent avoir pied sur du solide : on ne cède pas sa chute à
    autrui.
