kind: spell
name: {en: Debt of Steel, fr: Dette d’acier}
level: 4
arcanes: [combat]
mana: 8
difficulty: 15
range: touch
duration: margin + 2 rounds
effects:
  backlash:
    label: {en: Damage returned, fr: Dégâts renvoyés}
    formula: ESS
description:
  en: |
    Red tally marks appear on the skin of a willing creature. For {{ duration }}, whoever wounds it in close combat
    feels the same cut open in their own flesh, and loses as many hit points as they took, up to
    {{ effects.backlash }} for each blow.

    The bearer is still wounded. Armour does not reduce the repayment, but missiles and spells run up no debt.
  fr: |
    Des encoches rouges s’alignent sur la peau d’une créature consentante. Pendant {{ duration }}, quiconque la
    blesse au corps à corps sent la même plaie s’ouvrir dans sa chair et perd autant de points de vie qu’elle,
    jusqu’à {{ effects.backlash }} par coup.

    Le porteur n’en est pas moins blessé. L’armure ne réduit pas ce remboursement, mais projectiles et sorts ne
    créent aucune dette.
