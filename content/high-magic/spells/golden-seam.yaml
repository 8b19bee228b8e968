kind: ars-spell
name: {en: Golden Seam, fr: Couture d’or}
affinity: white
virtus: {level: 2, of: hit-points}
gives: true
description:
  en: >-
    A thread of light stitches a wound shut and gives back {{ effect }}. The scar stays golden for life, and old
    soldiers count theirs aloud. It mends a cracked shield or a split hull just as well.
  fr: >-
    Un fil de lumière recoud la plaie et rend {{ effect }}. La cicatrice reste dorée à vie, et les vétérans comptent
    les leurs à voix haute. Le sort répare tout aussi bien un bouclier fendu ou une coque éventrée.
