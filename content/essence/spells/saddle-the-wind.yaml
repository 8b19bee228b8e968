kind: spell
name: {en: Saddle the Wind, fr: Seller le vent}
level: 5
arcanes: [air, transport]
mana: 10
difficulty: 17
range: self
duration: maintained
effects:
  speed: 5 * ESS
  weight: 100
  penalty: 2
description:
  en: |
    A gale kneels for the caster to mount. They fly at {{ effects.speed }} m a round, with up to
    {{ effects.weight }} kg of baggage or passenger. Missiles shot by or at a rider take a penalty of
    {{ effects.penalty }}.

    The wind howls, cannot hover and will not go indoors. If the spell lapses it throws its rider, so the prudent
    land before [[maintain|renewing]] it.
  fr: |
    Une bourrasque s’agenouille pour que le lanceur l’enfourche. Il vole à {{ effects.speed }} m par round, avec
    jusqu’à {{ effects.weight }} kg de bagage ou de passager. Les tirs qui visent un cavalier, comme les siens,
    subissent un malus de {{ effects.penalty }}.

    Le vent hurle, ne sait pas rester sur place et n’entre pas sous un toit. Si le sort cesse, il désarçonne son
    monde : les prudents se posent avant de le [[maintain|renouveler]].
