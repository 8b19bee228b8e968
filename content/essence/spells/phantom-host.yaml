kind: spell
name: {en: Phantom Host, fr: Armée de mirages}
level: 8
arcanes: [illusion]
mana: 18
difficulty: 22
range: ESS * 100 m
duration: maintained
resistance: {stat: INT, threshold: 17}
area: 20 * ESS m
description:
  en: |
    The caster fills a radius of {{ area }}, anywhere within {{ range }}, with a moving scene complete with noise
    and dust: an army on the march, a fleet at anchor, a town on fire. Roll resistance once for each group of
    onlookers, using its leader’s score and distance from the caster.

    The phantoms hurt nobody and leave no tracks. Those who resist see a shimmering haze, and must still convince
    the others.
  fr: |
    Le lanceur anime, dans un rayon de {{ area }} autour d’un point situé à {{ range }} au plus, toute une scène
    avec son vacarme et sa poussière : armée en marche, flotte au mouillage, ville en flammes. Chaque groupe de
    témoins fait un seul jet de résistance, avec le score de son chef et la distance qui sépare celui-ci du lanceur.

    Les mirages ne blessent personne et ne laissent pas de traces. Qui résiste ne voit qu’une brume tremblante ;
    reste à en convaincre les autres.
