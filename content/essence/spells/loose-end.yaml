kind: spell
name: {en: Loose End, fr: Détricotage}
level: 4
arcanes: [enchantment]
mana: 8
difficulty: 15
range: ESS * 10 m
duration: instant
counters: 2 + margin
description:
  en: |
    Every spell has a loose end. The caster finds one within {{ range }} and pulls, and the spell unravels if its
    level is no higher than {{ counters }}. The better the casting roll, the greater the work that comes undone.

    The other spell’s caster feels the tug wherever they are, whether or not it gives way, and knows from which
    direction it came.
  fr: |
    Tout sort a un fil qui dépasse. Le lanceur en saisit un à {{ range }} au plus et tire : le sort se défait si son
    niveau ne dépasse pas {{ counters }}. Meilleur est le jet de lancement, plus grand est l’ouvrage dont on vient à
    bout.

    Que le fil cède ou non, l’auteur du sort visé sent la secousse, où qu’il soit, et sait de quelle direction elle
    vient.
