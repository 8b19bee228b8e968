kind: spell
name: {en: As It Was, fr: Comme neuf}
level: 3
arcanes: [creation]
mana: 6
difficulty: 13
range: touch
duration: permanent
effects:
  weight: 10 * ESS
description:
  en: |
    The pieces of a broken object of up to {{ effects.weight }} kg crawl back together and join without a seam. A
    torn letter can be read again, a snapped axle bears its load, a cracked seal looks untouched.

    Most of the pieces must be there, and ash does not count. A magical object regains its shape but not its powers.
  fr: |
    Les morceaux d’un objet brisé de {{ effects.weight }} kg au plus rampent les uns vers les autres et se
    ressoudent sans trace. La lettre déchirée redevient lisible, l’essieu rompu porte sa charge, le cachet paraît
    intact.

    Il faut avoir réuni la plupart des fragments, et les cendres ne comptent pas. Un objet magique retrouve sa
    forme, mais pas ses pouvoirs.
