kind: spell
name: {en: Stray Voice, fr: Voix vagabonde}
level: 1
arcanes: [illusion]
mana: 2
difficulty: 8
range: ESS * 10 m
duration: maintained
resistance: {stat: INT, threshold: 9}
description:
  en: |
    A sound of the caster’s choosing comes from a point within {{ range }}, and moves as they wish: footsteps, a
    growl, the voice of someone whom they have heard speak. A listener who resists notices that it has no echo.

    It is never louder than a shout, and speaks only languages that the caster knows.
  fr: |
    Un son choisi par le lanceur s’élève d’un point situé à {{ range }} au plus et se déplace à son gré : des pas,
    un grondement, la voix de quelqu’un qu’il a entendu parler. L’auditeur qui résiste remarque que ce son n’a pas
    d’écho.

    La voix ne porte jamais plus qu’un cri et ne parle que les langues du lanceur.
