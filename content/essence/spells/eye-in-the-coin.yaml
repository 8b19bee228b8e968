kind: spell
name: {en: Eye in the Coin, fr: L’œil de l’effigie}
level: 6
arcanes: [divination, enchantment]
mana: 12
difficulty: 19
range: touch
duration: ESS days
description:
  en: |
    The head on a coin becomes the caster’s spy for {{ duration }}. By closing their own eyes, the caster sees and
    hears from the coin, wherever in the world it has been spent.

    In a purse it sees nothing and hears little. Someone who studies it may catch the head blinking. A magical
    barrier cuts the link for as long as it stands between them.
  fr: |
    L’effigie d’une pièce de monnaie espionne pour le lanceur pendant {{ duration }}. Il lui suffit de fermer les
    yeux pour voir et entendre par elle, où qu’on l’ait dépensée en ce monde.

    Au fond d’une bourse, elle ne voit rien et n’entend guère. Qui l’examine peut la surprendre à ciller. Une
    barrière magique coupe le lien tant qu’elle les sépare.
