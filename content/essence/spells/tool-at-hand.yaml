kind: spell
name: {en: Tool at Hand, fr: L’outil qui manquait}
level: 1
arcanes: [creation]
mana: 2
difficulty: 8
range: self
duration: ESS * 10 minutes
effects:
  weight: 5
description:
  en: |
    The caster reaches into a sleeve or a bag and pulls out a plain tool of up to {{ effects.weight }} kg: a
    crowbar, a spade, a coil of rope. It is grey, sturdy and slightly warm, and crumbles after {{ duration }}.

    The spell makes no weapon, no mechanism and nothing that must fit exactly, such as the key to a given lock.
  fr: |
    Le lanceur plonge la main dans sa manche ou dans un sac et en tire un outil simple de {{ effects.weight }} kg au
    plus : pied-de-biche, bêche, rouleau de corde. Gris, solide, un peu tiède, l’objet sert pendant {{ duration }},
    puis s’effrite.

    Le sort ne produit ni arme, ni mécanisme, ni pièce ajustée, comme la clef d’une serrure donnée.
