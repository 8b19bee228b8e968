kind: spell
name: {en: Eclipse, fr: Éclipse}
level: 10
arcanes: [darkness]
mana: 26
difficulty: 26
range: self
duration: ESS hours
area: 2 * ESS km
targets: 10 * ESS
description:
  en: |
    The caster covers the sun with one hand, and it stays covered. For {{ duration }}, moonless night lies over a
    radius of {{ area }}. Flames light no more than the hand that holds them, and whatever shuns the day comes out.
    The caster and up to {{ targets }} chosen followers see as if at dusk.

    The night stays where it fell. Spells of [[arcane/light]] still shine in it, and every astrologer in the realm
    will want to know who did this.
  fr: |
    Le lanceur couvre le soleil de sa main, et le soleil reste couvert. Pendant {{ duration }}, une nuit sans lune
    règne dans un rayon de {{ area }}. Les flammes n’éclairent que la main qui les tient, et tout ce qui fuit le
    jour sort de son trou. Le lanceur et jusqu’à {{ targets }} fidèles de son choix y voient comme au crépuscule.

    La nuit reste où elle est tombée. Les sorts de [[arcane/light]] y brillent encore, et tous les astrologues du
    royaume voudront connaître le coupable.
