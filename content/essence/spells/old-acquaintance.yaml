kind: spell
name: {en: Old Acquaintance, fr: Vieille connaissance}
level: 1
arcanes: [influence]
mana: 2
difficulty: 8
range: 5 m
duration: 5 * margin minutes
resistance: {stat: VOL, threshold: 9}
effects:
  bonus: 2
description:
  en: |
    Someone within {{ range }} is sure that they have met the caster before, on some pleasant occasion, and is too
    embarrassed to ask where. For {{ duration }}, the caster adds {{ effects.bonus }} to rolls to get gossip or a
    small favour from them.

    They take no real risk for a mere acquaintance, and an enemy in mid-fight is unmoved. Afterwards they suspect
    magic only if the favour cost them.
  fr: |
    Une personne située à {{ range }} au plus est certaine d’avoir déjà rencontré le lanceur en d’agréables
    circonstances, et n’ose pas demander où. Pendant {{ duration }}, il ajoute {{ effects.bonus }} à ses jets pour
    en obtenir des ragots ou un petit service.

    On ne prend pas de vrai risque pour une simple connaissance, et un ennemi en plein combat reste de marbre. Après
    coup, la cible ne soupçonne la magie que si le service lui a coûté.
