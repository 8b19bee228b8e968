- kind: posture
  id: neutral
  name: {en: Neutral, fr: Neutre}
  description:
    en: >-
      No bonus and no drawback. A character is in this posture until they take another, and returns to it when knocked
      out.
    fr: Ni bonus ni inconvénient. C’est la posture de qui n’en a pas pris d’autre, et celle que l’on retrouve après un KO.

- kind: posture
  id: aid
  name: {en: Aid, fr: Aide}
  role: {en: Healer, fr: Soigneur}
  base: {healing: 2, modifiers: {help: 30}, bans: [attack]}
  improved: {healing: 3, modifiers: {help: 50}}
  description:
    en: >-
      The character thinks only of others. Their healing is multiplied by {{ base.healing }} and they have
      +{{ base.modifiers.help }} to help, but they take no directly offensive action[[aid#no-attack]]. **Improved:** healing ×
      {{ improved.healing }}, and +{{ improved.modifiers.help }} to help.
    fr: >-
      Le personnage ne pense qu’aux autres. Ses soins sont multipliés par {{ base.healing }} et il gagne
      +{{ base.modifiers.help }} pour aider, mais renonce à toute agression directe[[aid#no-attack]]. **Améliorée :** soins ×
      {{ improved.healing }}, et +{{ improved.modifiers.help }} pour aider.
  rulings:
    - id: no-attack
      text:
        en: Every attack test is banned. Indirect harm, such as cutting a rope, is left to the GM.
        fr: >-
          Tout jet d’attaque est interdit. Nuire indirectement, en coupant une corde par exemple, reste à
          l’appréciation du MJ.
      reason:
        en: The source forbids direct offence without drawing the line.
        fr: La source proscrit l’offensive directe sans en tracer la limite.

- kind: posture
  id: offensive
  name: {en: Offensive, fr: Offensive}
  role: {en: Damage dealer, fr: Attaquant}
  base: {critical: 10, damage_per: 5, modifiers: {help: -10, other: -10}, bans: [dodge, soak]}
  improved: {damage: 3, modifiers: {help: -20, other: -20}}
  description:
    en: >-
      The character puts everything into the blow. Their critical range widens by {{ base.critical }}[[offensive#critical]], and they deal
      an extra point of raw damage for each full {{ base.damage_per }} of weapon damage. They can neither dodge nor
      soak[[offensive#no-defence]], and take {{ base.modifiers.other }} on anything else but attacks[[offensive#non-aggressive]]. **Improved:** {{ improved.damage }} more
      raw damage[[offensive#flat-damage]], and the penalty becomes {{ improved.modifiers.other }}.
    fr: >-
      Le personnage met tout dans ses coups. Sa plage de critique s’élargit de {{ base.critical }}[[offensive#critical]], et son arme
      inflige un point de dégâts bruts en plus par tranche complète de {{ base.damage_per }}. Il ne peut ni esquiver
      ni encaisser[[offensive#no-defence]], et subit {{ base.modifiers.other }} à tout ce qui n’est pas une attaque[[offensive#non-aggressive]]. **Améliorée :** encore
      {{ improved.damage }} dégâts bruts[[offensive#flat-damage]], et le malus passe à {{ improved.modifiers.other }}.
  rulings:
    - id: critical
      text:
        en: The wider critical range holds on any test, not only attacks.
        fr: La plage de critique élargie vaut pour tous les jets, et pas seulement pour les attaques.
      reason:
        en: The source does not restrict it.
        fr: La source ne la restreint pas.
    - id: flat-damage
      text:
        en: The improved form adds a flat {{ improved.damage }} to the raw damage of the base form.
        fr: La forme améliorée ajoute {{ improved.damage }}, une seule fois, aux dégâts bruts de la forme de base.
      reason:
        en: The source gives that figure without tying it to the weapon’s damage.
        fr: La source donne ce chiffre sans le rapporter aux dégâts de l’arme.
    - id: no-defence
      text:
        en: Giving up defence means no dodge and no soak.
        fr: Ne plus se défendre, c’est renoncer à l’esquive comme à l’encaissement.
      reason:
        en: The source bans defence here, but only dodging in the focus posture, so this ban must be wider.
        fr: >-
          La source interdit ici de se défendre, et seulement d’esquiver en posture focus : cet interdit-ci doit donc
          être plus large.
    - id: non-aggressive
      text:
        en: The penalty falls on every test but attacks. The GM may spare another aggressive action, such as a threat.
        fr: >-
          Le malus frappe tous les jets, sauf les attaques. Le MJ peut en exempter une autre action agressive, comme une
          menace.
      reason:
        en: The source penalises non-aggressive actions, and does not list them.
        fr: La source pénalise les actions non agressives, sans en dresser la liste.

- kind: posture
  id: defensive
  name: {en: Defensive, fr: Défensive}
  role: {en: Tank, fr: Rempart}
  base: {modifiers: {dodge: 15, soak: 15, attack: -15}}
  improved: {modifiers: {dodge: 30, soak: 30, attack: -30}}
  description:
    en: >-
      The character keeps their guard up: +{{ base.modifiers.dodge }} to dodge and +{{ base.modifiers.soak }} to soak,
      but {{ base.modifiers.attack }} to hit. **Improved:** +{{ improved.modifiers.dodge }} to dodge,
      +{{ improved.modifiers.soak }} to soak and {{ improved.modifiers.attack }} to hit.
    fr: >-
      Le personnage reste sur ses gardes : +{{ base.modifiers.dodge }} en esquive et +{{ base.modifiers.soak }} en
      encaissement, mais {{ base.modifiers.attack }} pour toucher. **Améliorée :** +{{ improved.modifiers.dodge }} en
      esquive, +{{ improved.modifiers.soak }} en encaissement et {{ improved.modifiers.attack }} pour toucher.

- kind: posture
  id: focus
  name: {en: Focus, fr: Focus}
  role: {en: Trickster, fr: Roublard}
  base: {every_test: 5, eclat: -1, bans: [dodge]}
  improved: {every_test: 10, eclat: -2}
  description:
    en: >-
      The character shuts out everything but the task. They have +{{ base.every_test }} on every test and pay
      {{ abs(base.eclat) }} less éclat, but cannot dodge. They may still soak. **Improved:**
      +{{ improved.every_test }} on every test, and {{ abs(improved.eclat) }} less éclat.
    fr: >-
      Le personnage ne voit plus que sa tâche. Il gagne +{{ base.every_test }} sur chaque jet et ses coûts en éclat
      baissent de {{ abs(base.eclat) }}, mais il lui est impossible d’esquiver. Il peut toujours encaisser.
      **Améliorée :** +{{ improved.every_test }} sur chaque jet, et des coûts réduits de {{ abs(improved.eclat) }}.
