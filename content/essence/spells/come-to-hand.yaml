kind: spell
name: {en: Come to Hand, fr: Au creux de la main}
level: 1
arcanes: [transport]
mana: 2
difficulty: 8
range: ESS * 5 m
duration: instant
effects:
  weight: 1
description:
  en: |
    An object of up to {{ effects.weight }} kg that the caster can see within {{ range }} vanishes and reappears in
    their hand. Bars and windows are no obstacle.

    The object must be lying loose or hanging from a hook. Anything held, worn or fastened down stays where it is.
  fr: |
    Un objet de {{ effects.weight }} kg au plus, que le lanceur voit à {{ range }} ou moins, disparaît et reparaît
    dans sa main. Ni les barreaux ni les vitres ne font obstacle.

    L’objet doit être simplement posé ou pendu à un clou. Ce qui est tenu, porté ou fixé reste où il est.
