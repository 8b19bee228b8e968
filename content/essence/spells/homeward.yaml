kind: spell
name: {en: Homeward, fr: Retour au bercail}
level: 7
arcanes: [transport]
mana: 15
difficulty: 21
range: touch
duration: instant
targets: ESS
effects:
  journey:
    label: {en: Journey (km), fr: Trajet (km)}
    formula: 100 * ESS
description:
  en: |
    The caster and up to {{ targets }} willing companions, all holding hands, find themselves beside the last hearth
    that the caster lit and slept by under a roof, provided that it is within {{ effects.journey }} km.

    Each brings only what they can carry. The spell fails if the hearth has been pulled down, lies in another world
    or stands behind a magical barrier that stops it.
  fr: |
    Le lanceur et jusqu’à {{ targets }} compagnons consentants, main dans la main, se retrouvent devant le dernier
    âtre qu’il a allumé et près duquel il a dormi sous un toit, pourvu que ce soit à {{ effects.journey }} km au
    plus.

    Chacun n’emporte que ce qu’il peut porter. Le sort échoue si l’âtre a été démoli, s’il se trouve dans un autre
    monde ou si une barrière magique assez forte le protège.
