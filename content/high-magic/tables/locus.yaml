kind: ars-table
name: {en: Ars Locus, fr: Ars Locus}
description:
  en: >-
    Where the spell takes hold: on chosen targets[[locus#targets]], or over a whole area[[locus#radius]]. This Ars has
    no exalted level. A decametre (dam) is ten metres.
  fr: >-
    Où le sort prend effet : sur des cibles choisies[[locus#targets]], ou sur toute une zone[[locus#radius]]. Cet Ars
    n’a pas de niveau exalté. Un décamètre (dam) vaut dix mètres.
cells:
  - level: 0
    of: targets
    amount: 1 target
    takes_x: false
    reads: {en: 1 target, fr: 1 cible}
  - level: 1
    of: targets
    amount: X targets
    reads: {en: X targets, fr: X cibles}
  - level: 2
    of: targets
    amount: Xd6 targets
    reads: {en: Xd6 targets, fr: Xd6 cibles}
  - level: 2
    of: radius
    amount: X m
    reads: {en: a radius of X m, fr: un rayon de X m}
  - level: 3
    of: radius
    amount: Xd6 m
    reads: {en: a radius of Xd6 m, fr: un rayon de Xd6 m}
  - level: 4
    of: radius
    amount: Xd6 dam
    reads: {en: a radius of Xd6 dam, fr: un rayon de Xd6 dam}
  - level: 5
    of: radius
    amount: Xd6 km
    reads: {en: a radius of Xd6 km, fr: un rayon de Xd6 km}
rulings:
  - id: radius
    text:
      en: An area is measured by its radius.
      fr: Une zone se mesure par son rayon.
    reason:
      en: The source draws a circle before the distance, and says neither radius nor diameter.
      fr: La source dessine un cercle devant la distance, sans dire s’il s’agit du rayon ou du diamètre.
  - id: targets
    text:
      en: Targets are picked one by one, and may be objects or places. An area spares nobody inside it, friend or foe.
      fr: >-
        Les cibles se choisissent une à une, et peuvent être des objets ou des lieux. Une zone n’épargne personne, ami
        ou ennemi.
    reason:
      en: The source does not say. This keeps both cells worth having where a level offers the choice.
      fr: La source n’en dit rien. Les deux cases gardent ainsi leur intérêt quand un niveau offre le choix.
