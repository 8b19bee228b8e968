kind: ars-spell
name: {en: Locust Frost, fr: Gel des sauterelles}
affinity: black
locus: {level: 5}
gives: false
description:
  en: >-
    A single breath of cold crosses {{ extent }}, and every creature there loses {{ effect }}. People shiver; locusts,
    fleas and marsh flies drop dead. A wise mage has the beehives carted away first, and the sick with them.
  fr: >-
    Un souffle glacé balaie {{ extent }}, et toute créature y perd {{ effect }}. Les gens frissonnent ; sauterelles,
    puces et moustiques tombent raides. Un mage avisé fait d’abord éloigner les ruches, et les malades avec elles.
