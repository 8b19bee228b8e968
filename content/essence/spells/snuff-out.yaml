kind: spell
name: {en: Snuff Out, fr: Éteignoir}
level: 1
arcanes: [enchantment]
mana: 2
difficulty: 8
range: 10 m
duration: instant
counters: 2
description:
  en: |
    The caster pinches the air as if putting out a candle, and one spell of level {{ counters }} or lower ends. Some
    part of its effect must lie within {{ range }}.

    The caster has to know that the spell is there, but not what it is. Against anything stronger, they only burn
    their fingers and their mana. See [[rule/counter|how to counter a spell]].
  fr: |
    Le lanceur pince l’air comme on mouche une chandelle, et un sort de niveau {{ counters }} ou moins s’éteint. Une
    partie au moins de son effet doit se trouver à {{ range }} ou plus près.

    Il faut savoir que le sort est là, mais pas forcément ce qu’il est. Contre plus fort, on se brûle les doigts et
    le mana est perdu. Voir [[rule/counter|comment contrer un sort]].
