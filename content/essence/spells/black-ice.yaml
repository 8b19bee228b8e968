kind: spell
name: {en: Black Ice, fr: Verglas}
level: 3
arcanes: [water]
mana: 5
difficulty: 13
range: ESS * 10 m
duration: 10 minutes
resistance: {stat: REF, threshold: 12}
area: 2 * ESS m
description:
  en: |
    Clear ice glazes the ground in a radius of {{ area }}, at a spot within {{ range }}, for {{ duration }}. Anyone
    who runs or fights on it must resist each round or fall, and getting up takes an action. Still water freezes
    hard enough to walk on.

    A careful shuffle needs no roll. The caster is no steadier than anyone else.
  fr: |
    Une glace transparente couvre le sol pendant {{ duration }}, dans un rayon de {{ area }} autour d’un point situé
    à {{ range }} au plus. Qui y court ou s’y bat doit résister à chaque round sous peine de tomber, et se relever
    coûte une action. Une eau dormante gèle assez pour qu’on y marche.

    À petits pas, aucun jet n’est nécessaire. Le lanceur n’y tient pas mieux debout que les autres.
