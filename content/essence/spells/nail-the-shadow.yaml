kind: spell
name: {en: Nail the Shadow, fr: Clouer l’ombre}
level: 3
arcanes: [darkness]
mana: 6
difficulty: 13
range: ESS * 5 m
duration: maintained
resistance: {stat: VOL, threshold: 12}
description:
  en: |
    The caster throws a nail into the shadow of a creature within {{ range }}. Unless it resists, the creature is
    tethered: it can act and fight, but cannot move farther from the nail than its shadow is long.

    The victim cannot pull the nail, though anyone else can with an action. Putting out the light frees it too, and
    a low sun makes for a long leash.
  fr: |
    Le lanceur plante un clou dans l’ombre d’une créature située à {{ range }} au plus. Si elle ne résiste pas, la voilà
    en laisse : elle peut agir et se battre, mais pas s’éloigner du clou de plus que la longueur de son ombre.

    La victime ne peut pas arracher le clou ; tout autre y parvient en une action. Éteindre la lumière la libère
    aussi, et un soleil bas lui donne du mou.
