kind: spell
name: {en: Thistledown, fr: Duvet de chardon}
level: 1
arcanes: [air]
mana: 2
difficulty: 8
range: 10 m
duration: ESS minutes
effects:
  speed: 3
description:
  en: |
    For {{ duration }}, a willing creature within {{ range }} weighs almost nothing. It falls at
    {{ effects.speed }} m a round and lands unhurt, crosses thin ice or snow without a trace, and can be hauled up
    on a thread.

    It drifts with the wind, and any blow that lands sends it tumbling away.
  fr: |
    Pendant {{ duration }}, une créature consentante située à {{ range }} au plus ne pèse presque rien. Elle tombe
    de {{ effects.speed }} m par round et se pose sans mal, traverse la neige ou la glace mince sans laisser de
    trace, et se laisse hisser au bout d’un fil.

    Elle dérive au vent, et le moindre coup l’envoie rouler au loin.
