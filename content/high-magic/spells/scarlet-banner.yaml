kind: ars-spell
name: {en: Scarlet Banner, fr: Bannière écarlate}
affinity: red
virtus: {level: 3, of: physical}
locus: {level: 1}
aetas: {level: 1}
gives: true
description:
  en: >-
    A standard of flame unfurls over the mage, and {{ extent }} who charge beneath it each gain {{ effect }} for
    {{ duration }}. **It has no chance at its base threshold of {{ threshold }}**, which must be [[lowering|lowered]]
    by {{ threshold - 9 }} or more.
  fr: >-
    Un étendard de flammes se déploie au-dessus du mage : {{ extent }} qui chargent dans son sillage gagnent chacune
    {{ effect }} pendant {{ duration }}. **Le sort n’a aucune chance à son seuil de base de {{ threshold }}**, qu’il
    faut [[lowering|abaisser]] d’au moins {{ threshold - 9 }}.
waive:
  no-chance:
    en: A first three-Ars spell, meant for a mage who has Perfection.
    fr: Un premier sort à trois Ars, destiné au mage qui possède la Perfection.
