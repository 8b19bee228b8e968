kind: spell
name: {en: A Step Aside, fr: Pas de côté}
level: 3
arcanes: [illusion, combat]
mana: 6
difficulty: 13
range: touch
duration: margin + 3 rounds
effects:
  penalty: 3
description:
  en: |
    For {{ duration }}, a willing creature appears to stand a pace from where it really is. Attacks aimed at it by
    sight take a penalty of {{ effects.penalty }}.

    An attacker who hits has found the trick, and ignores the penalty on their next attack. Area effects, and
    hunters that go by smell or sound, are never fooled.
  fr: |
    Pendant {{ duration }}, une créature consentante semble se tenir à un pas de l’endroit où elle est vraiment. Les
    attaques qui la visent à vue subissent un malus de {{ effects.penalty }}.

    L’adversaire qui la touche a compris la ruse et ignore le malus à son attaque suivante. Les effets de zone ne
    s’y trompent jamais, ni les prédateurs qui chassent à l’odeur ou au bruit.
