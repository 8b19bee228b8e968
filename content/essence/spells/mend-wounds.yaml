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
  en: Flesh closes under the caster’s palm, and the patient regains {{ healing }} hit points.
  fr: La chair se referme sous la paume du lanceur, et le blessé regagne {{ healing }} points de vie.
