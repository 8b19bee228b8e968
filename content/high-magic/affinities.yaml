- kind: kind
  id: affinity
  name: {en: Affinity, fr: Affinité}
  plural: {en: Affinities, fr: Affinités}
  description:
    en: >-
      A colour of magic. A mage’s score in it measures their bond with that side of magic. A positive score sets the
      strength of spells of that colour; a negative one is a serious weakness against them.
    fr: >-
      Une couleur de la magie. Le score du mage mesure ce qui le lie à ce versant du surnaturel. Positif, il borne la
      force des sorts de cette couleur ; négatif, il rend le mage très vulnérable à ces mêmes sorts.
  rulings:
    - id: colours
      text:
        en: >-
          Only [[black]] comes from the source, which uses it for fatigue. The other colours, and the scope of each,
          are ours: rename or replace them freely.
        fr: >-
          Seule l’affinité [[black|noire]] vient de la source, qui l’emploie pour la fatigue. Les autres couleurs, et
          le domaine de chacune, sont de notre cru : renommez-les ou remplacez-les à votre guise.
      reason:
        en: The source says that affinities are colours, and names no other.
        fr: La source fait des affinités des couleurs, mais n’en nomme aucune autre.

- kind: affinity
  id: black
  name: {en: Black, fr: Noire}
  description:
    en: >-
      All that wears out and ends: weariness, decay, curses and death.
    fr: >-
      Tout ce qui s’use et finit : la lassitude, la ruine, les malédictions et la mort.

- kind: affinity
  id: white
  name: {en: White, fr: Blanche}
  description:
    en: >-
      All that mends and shelters: healing, mercy and protection.
    fr: >-
      Tout ce qui répare et abrite : les soins, la clémence et la protection.

- kind: affinity
  id: red
  name: {en: Red, fr: Rouge}
  description:
    en: >-
      All that burns: fire, blood, anger and courage.
    fr: >-
      Tout ce qui brûle : le feu, le sang, la colère et le courage.

- kind: affinity
  id: green
  name: {en: Green, fr: Verte}
  description:
    en: >-
      All that grows: plants, beasts and the vigour of the body.
    fr: >-
      Tout ce qui croît : les plantes, les bêtes et la vigueur du corps.

- kind: affinity
  id: blue
  name: {en: Blue, fr: Bleue}
  description:
    en: >-
      All that thinks: reason, dreams and memory.
    fr: >-
      Tout ce qui pense : la raison, le rêve et la mémoire.

- kind: affinity
  id: grey
  name: {en: Grey, fr: Grise}
  description:
    en: >-
      All that endures: stone, weather and time.
    fr: >-
      Tout ce qui demeure : la pierre, le ciel et le temps.
