kind: spell
name: {en: Cracked Bell, fr: Cloche fêlée}
level: 3
arcanes: [divination]
mana: 6
difficulty: 13
range: 10 m
duration: maintained
resistance: {stat: VOL, threshold: 12}
description:
  en: |
    The caster picks a speaker within {{ range }}. Unless that person resists, each deliberate lie that they tell
    rings in the caster’s ear like a cracked bell.

    Mistakes, omissions and artful truths make no sound. The GM rolls the resistance in secret: to the caster, a
    target who resisted sounds perfectly honest.
  fr: |
    Le lanceur choisit un interlocuteur à {{ range }} au plus. Si celui-ci ne résiste pas, chacun de ses mensonges
    délibérés sonne à l’oreille du lanceur comme une cloche fêlée.

    L’erreur, l’omission et la vérité bien tournée ne font aucun bruit. Le MJ jette la résistance en secret : une
    cible qui a résisté paraît d’une parfaite honnêteté.
