kind: ars-spell
name: {en: Gnawing Coal, fr: Tison rongeur}
affinity: red
virtus: {level: 2, of: hit-points}
aetas: {level: 1}
repeats: true
gives: false
description:
  en: >-
    A live coal lodges under the target’s armour, where no water reaches it. It burns away {{ effect }} each turn for
    {{ duration }}. In sharing out the points, the mage chooses between a fiercer heat and a longer one.
  fr: >-
    Un tison se loge sous l’armure de la cible, là où aucune eau ne l’atteint. Il lui dévore {{ effect }} à chaque
    tour, pendant {{ duration }}. En répartissant ses points, le mage choisit : brûler plus fort, ou plus longtemps.
