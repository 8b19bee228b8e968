kind: ars-spell
name: {en: Evening Bell, fr: Cloche du soir}
affinity: white
locus: {level: 4}
gives: true
description:
  en: >-
    One deep note rolls over the battlefield, and everyone within {{ extent }} regains {{ effect }}. That is little to
    the hale and everything to the dying. The bell does not ask whose colours they wore.
  fr: >-
    Une note grave roule sur le champ de bataille, et chacun, dans {{ extent }}, regagne {{ effect }}. C’est peu pour
    les valides, c’est tout pour les mourants. La cloche ne demande à personne sous quelle bannière il servait.
