kind: spell
name: {en: Circle of Salt, fr: Cercle de sel}
level: 6
arcanes: [enchantment, invocation]
mana: 12
difficulty: 19
range: touch
duration: ESS hours
area: 4 m
effects:
  barrier:
    label: {en: Stops spells up to level, fr: Arrête les sorts jusqu’au niveau}
    formula: ESS
description:
  en: |
    A ring of salt, {{ area }} in radius, raises a magical barrier for {{ duration }}. No spell whose level is
    {{ effects.barrier }} or lower crosses it in either direction, nor does a creature summoned by such a spell. A
    maintained spell of such a level ends if the ring comes between it and its caster.

    People and arrows pass freely. The salt must be poured beforehand; once the spell is cast, neither wind nor boot
    can scatter it.
  fr: |
    Un anneau de sel de {{ area }} de rayon dresse une barrière magique pendant {{ duration }}. Aucun sort dont le
    niveau ne dépasse pas {{ effects.barrier }} ne la franchit, dans un sens ou dans l’autre, pas plus que les
    créatures qu’il a invoquées. Un tel sort, s’il est maintenu, prend fin dès que l’anneau le sépare de son
    lanceur.

    Les gens et les flèches passent librement. Le sel doit être versé d’avance ; le sort lancé, ni vent ni botte ne
    le dispersent.
