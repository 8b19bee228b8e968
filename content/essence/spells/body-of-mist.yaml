kind: spell
name: {en: Body of Mist, fr: Corps de brume}
level: 5
arcanes: [water, air]
mana: 10
difficulty: 17
range: self
duration: ESS minutes
effects:
  speed: 2
description:
  en: |
    The caster and their gear dissolve into a wisp of fog for {{ duration }}. They drift at {{ effects.speed }} m a
    round, seep through keyholes, and cannot be hurt by weapons.

    They see and hear, but cannot speak, cast or move anything. Fire harms them as usual and a strong wind carries
    them off. If the time runs out in too tight a space, they are squeezed out at the nearest opening.
  fr: |
    Le lanceur et son équipement se dissolvent en une écharpe de brouillard pendant {{ duration }}. Il dérive à
    {{ effects.speed }} m par round, se glisse par les serrures et ne craint aucune arme.

    Il voit et entend, mais ne peut ni parler, ni lancer de sort, ni rien déplacer. Le feu le blesse normalement et
    un grand vent l’emporte. Si le sort expire dans un espace trop étroit, il est expulsé par l’issue la plus
    proche.
