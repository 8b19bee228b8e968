kind: spell
name: {en: Ash Hound, fr: Limier de cendre}
level: 3
arcanes: [invocation]
mana: 6
difficulty: 13
range: 5 m
duration: maintained
effects:
  hit_points: 4 * ESS
  attack: ESS + 3
  blow: 1d6 + 2
description:
  en: |
    A handful of cold ash rises as a lean grey hound with {{ effects.hit_points }} hit points. It obeys the caster’s
    voice, attacks with the die + {{ effects.attack }} and bites for {{ effects.blow }} damage. Burn one of
    someone’s belongings into the ash, and it follows their trail without fail.

    It cannot cross running water, and heavy rain washes it away.
  fr: |
    Une poignée de cendre froide se dresse en un chien gris et maigre, doté de {{ effects.hit_points }} points de
    vie. Il obéit à la voix, attaque avec le dé + {{ effects.attack }} et inflige {{ effects.blow }} points de
    dégâts par morsure. Si l’on a brûlé dans cette cendre un objet appartenant à quelqu’un, il en suit la piste sans
    faillir.

    Il ne franchit pas l’eau vive, et une forte pluie le dissout.
