kind: spell
name: {en: Overnight Keep, fr: Donjon d’une nuit}
level: 8
arcanes: [creation, earth]
mana: 20
difficulty: 22
range: 30 m
duration: 12 hours
area: 6 m
effects:
  height:
    label: {en: Height (m), fr: Hauteur (m)}
    formula: 2 * ESS
  hit_points: 20 * ESS
description:
  en: |
    A pebble tossed on open ground grows into a round tower, {{ area }} in radius and {{ effects.height }} m high,
    with a well, a lit hearth and a door that opens to the caster’s guests alone. Breaching the door or a wall takes
    {{ effects.hit_points }} damage.

    The tower rises too slowly to trap or crush anyone. After {{ duration }} it sinks away, and leaves its occupants
    and their baggage on the grass.
  fr: |
    Un caillou jeté sur un terrain dégagé devient une tour ronde de {{ area }} de rayon et de {{ effects.height }} m
    de haut, avec son puits, son âtre allumé et une porte qui ne s’ouvre qu’aux hôtes du lanceur. Il faut
    {{ effects.hit_points }} points de dégâts pour enfoncer la porte ou percer un mur.

    La tour monte trop lentement pour piéger ou écraser quiconque. Au bout de {{ duration }}, elle rentre sous terre
    et dépose dans l’herbe occupants et bagages.
