kind: spell
name: {en: Stay the Blood, fr: Sursis}
level: 1
arcanes: [healing]
mana: 2
difficulty: 8
range: touch
duration: ESS hours
description:
  en: |
    For {{ duration }}, the creature touched gets no worse: bleeding stops, venom halts in the vein, and the dying
    stay on this side of the door.

    The spell restores no hit points and is no defence against a new wound. When it ends, everything resumes where
    it left off, and a further casting buys no more time against the same ill.
  fr: |
    Pendant {{ duration }}, l’état de la créature touchée cesse d’empirer : le sang ne coule plus, le venin s’arrête
    dans la veine, le mourant reste sur le seuil.

    Le sort ne rend aucun point de vie et ne protège pas d’une nouvelle blessure. À son terme, tout reprend son
    cours, et le même mal n’accorde pas de second sursis.
