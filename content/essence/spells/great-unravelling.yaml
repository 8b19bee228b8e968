kind: spell
name: {en: The Great Unravelling, fr: Table rase}
level: 10
arcanes: [enchantment]
mana: 26
difficulty: 26
range: self
duration: instant
area: 10 * ESS m
counters: 10
description:
  en: |
    Silence spreads from the caster over a radius of {{ area }}, and every spell of level {{ counters }} or lower
    within it ends: locks open, disguises fall, summoned creatures go home. Enchanted objects sleep until the next
    dawn.

    The caster cannot spare anything, not even their own spells. As with any [[rule/counter|counterspell]], what
    magic has already finished doing stays done.
  fr: |
    Un grand silence s’étend autour du lanceur dans un rayon de {{ area }}, et tout sort de niveau {{ counters }} ou
    moins y prend fin : les verrous s’ouvrent, les masques tombent, les créatures invoquées rentrent chez elles. Les
    objets enchantés s’endorment jusqu’à l’aube.

    Le lanceur ne peut rien épargner, pas même ses propres sorts. Comme avec tout [[rule/counter|contresort]], ce
    que la magie a déjà accompli reste acquis.
