kind: spell
name: {en: Mend Wounds, fr: Guérison des blessures}
level: 2
arcanes: [healing]
mana: 4
difficulty: 11
range: touch
duration: permanent
healing: 1d6 + ESS
description:
  en: |
    Flesh closes under the caster’s palm, even through armour, and the patient regains {{ healing }} hit points, up
    to their usual total. The cure is final: no counterspell reopens the wound.

    The spell does not treat poison or disease, or replace a lost limb. Nor does it give back hit points that were
    spent in place of mana, which only sleep restores[[pay#blood]].
  fr: |
    La chair se referme sous la paume du lanceur, même à travers une armure, et le blessé regagne {{ healing }}
    points de vie, sans dépasser son total habituel. La guérison est acquise : aucun contresort ne rouvre la plaie.

    Le sort ne soigne ni poison ni maladie et ne remplace pas un membre perdu. Il ne rend pas non plus les points de
    vie dépensés faute de mana, que seul le sommeil restitue[[pay#blood]].
