kind: spell
name: {en: Stolen Hour, fr: L’heure volée}
level: 8
arcanes: [influence]
mana: 18
difficulty: 22
range: touch
duration: permanent
ongoing: true
resistance: {stat: VOL, threshold: 17}
effects:
  span:
    label: {en: Minutes rewritten, fr: Minutes réécrites}
    formula: 10 * ESS
description:
  en: |
    The caster names a scene from the target’s past, up to {{ effects.span }} minutes long, and whispers how it
    really went. Unless the target resists, they remember it that way from then on, and would swear to it.

    Evidence troubles them but does not bring the truth back. The real memory is only covered over, and a
    counterspell uncovers it. A target who resists remembers the whisper perfectly.
  fr: |
    Le lanceur évoque une scène du passé de sa cible, longue de {{ effects.span }} minutes au plus, et lui murmure
    comment les choses se sont vraiment passées. Si elle ne résiste pas, c’est ainsi qu’elle s’en souviendra, prête
    à en jurer.

    Les preuves la troublent sans lui rendre la vérité. Le vrai souvenir n’est que recouvert, et un contresort le
    met à nu. Une cible qui résiste se rappelle parfaitement le murmure.
