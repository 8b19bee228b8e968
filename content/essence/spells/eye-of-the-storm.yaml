kind: spell
name: {en: Eye of the Storm, fr: Œil du cyclone}
level: 10
arcanes: [air, water]
mana: 26
difficulty: 26
range: self
duration: maintained
area: 100 * ESS m
effects:
  calm:
    label: {en: Radius of calm (m), fr: Rayon du calme (m)}
    formula: 10
  penalty: 6
  debris:
    label: {en: Damage each minute, fr: Dégâts par minute}
    formula: 2d6
description:
  en: |
    A hurricane turns about the caster over a radius of {{ area }}, and moves as they walk. Nothing flies or sails
    in it, and no missile finds its mark. Anyone without solid shelter takes a penalty of {{ effects.penalty }} on
    physical actions and {{ effects.debris }} damage each minute, less armour.

    Within {{ effects.calm }} m of the caster a candle would not flicker. The storm needs open sky, and spares no
    roof or harvest for being a friend’s.
  fr: |
    Un ouragan tourne autour du lanceur dans un rayon de {{ area }} et le suit quand il marche. Rien n’y vole, rien
    n’y navigue, aucun projectile n’y atteint son but. Faute d’un abri solide, on y subit un malus de
    {{ effects.penalty }} aux actions physiques et {{ effects.debris }} points de dégâts par minute, moins l’armure.

    À moins de {{ effects.calm }} m du lanceur, une bougie ne vacillerait pas. La tempête exige le plein air et
    n’épargne ni les toits ni les moissons des amis.
