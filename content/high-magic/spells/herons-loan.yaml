kind: ars-spell
name: {en: Heron’s Loan, fr: Prêt du héron}
affinity: green
virtus: {level: 6}
aetas: {level: 4}
description:
  en: >-
    The target’s arms lengthen into great grey wings for {{ duration }}. They can fly as far as their stamina allows,
    and hold nothing. Feathers begin to drop shortly before the end, which is all the warning that they get.
  fr: >-
    Les bras de la cible s’allongent en grandes ailes cendrées pendant {{ duration }}. Elle vole aussi loin que ses
    forces la portent, mais ne peut plus rien tenir. Peu avant la fin, les plumes commencent à tomber : il n’y aura
    pas d’autre avertissement.
