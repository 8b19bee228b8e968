kind: spell
name: {en: Hedgerow Gossip, fr: Potins des haies}
level: 2
arcanes: [nature, divination]
mana: 4
difficulty: 11
range: self
duration: 10 minutes
area: 100 * ESS m
effects:
  questions:
    label: {en: Questions answered, fr: Questions accordées}
    formula: margin + 1
description:
  en: |
    For {{ duration }}, the caster understands the birds and small beasts that live in a radius of {{ area }}, and
    may put {{ effects.questions }} questions to them. They know who came by since yesterday, where there is water,
    and which places to avoid.

    They do not lie, but they cannot count or repeat human speech, and they tell people apart mostly by their hats.
  fr: |
    Pendant {{ duration }}, le lanceur comprend les oiseaux et les bestioles qui vivent dans un rayon de {{ area }},
    et peut leur poser {{ effects.questions }} questions. Ils savent qui est passé depuis la veille, où trouver de
    l’eau et quels coins éviter.

    Ils ne mentent pas, mais ne savent ni compter ni répéter une conversation, et distinguent surtout les gens à
    leur chapeau.
