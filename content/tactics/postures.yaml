- kind: posture
  id: neutral
  name: {en: Neutral, fr: Neutre}
  description:
    en: >-
      No bonus and no drawback. A character is in this posture until they take another, and returns to it when knocked
      out.
    fr: >-
      Ni bonus ni inconvénient. C’est la posture de qui n’en a pas pris d’autre, et celle que l’on retrouve après un KO.

- kind: posture
  id: aid
  name: {en: Aid, fr: Aide}
  role: {en: Healer, fr: Soigneur}
  base: {healing: 2, modifiers: {help: 30}, bans: [attack]}
  improved: {healing: 3, modifiers: {help: 50}}
  benefit:
    en: Healing × {{ base.healing }}; +{{ base.modifiers.help }} to help
    fr: Soins × {{ base.healing }} ; +{{ base.modifiers.help }} pour aider
  drawback:
    en: No attack[[aid#no-attack]]
    fr: Pas d’attaque[[aid#no-attack]]
  upgrade:
    en: Healing × {{ improved.healing }}; +{{ improved.modifiers.help }} to help
    fr: Soins × {{ improved.healing }} ; +{{ improved.modifiers.help }} pour aider
  description:
    en: The character thinks only of others.
    fr: Le personnage ne pense qu’aux autres.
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
  benefit:
    en: >-
      Critical range +{{ base.critical }}[[offensive#critical]]; +1 raw damage per full {{ base.damage_per }} of
      weapon damage
    fr: >-
      Plage de critique +{{ base.critical }}[[offensive#critical]] ; +1 dégât brut par tranche de
      {{ base.damage_per }} dégâts de l’arme
  drawback:
    en: >-
      No dodge or soak[[offensive#no-defence]]; {{ base.modifiers.other }} on all but
      attacks[[offensive#non-aggressive]]
    fr: >-
      Ni esquive ni encaissement[[offensive#no-defence]] ; {{ base.modifiers.other }} hors
      attaque[[offensive#non-aggressive]]
  upgrade:
    en: >-
      +{{ improved.damage }} more raw damage[[offensive#flat-damage]]; {{ improved.modifiers.other }} on all but attacks
    fr: >-
      Encore +{{ improved.damage }} dégâts bruts[[offensive#flat-damage]] ; {{ improved.modifiers.other }} hors attaque
  description:
    en: The character puts everything into the blow.
    fr: Le personnage met tout dans ses coups.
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
  benefit:
    en: +{{ base.modifiers.dodge }} to dodge; +{{ base.modifiers.soak }} to soak
    fr: +{{ base.modifiers.dodge }} en esquive ; +{{ base.modifiers.soak }} en encaissement
  drawback:
    en: >-
      {{ base.modifiers.attack }} to attack
    fr: >-
      {{ base.modifiers.attack }} en attaque
  upgrade:
    en: >-
      +{{ improved.modifiers.dodge }} to dodge; +{{ improved.modifiers.soak }} to soak;
      {{ improved.modifiers.attack }} to attack
    fr: >-
      +{{ improved.modifiers.dodge }} en esquive ; +{{ improved.modifiers.soak }} en encaissement ;
      {{ improved.modifiers.attack }} en attaque
  description:
    en: The character keeps their guard up.
    fr: Le personnage reste sur ses gardes.

- kind: posture
  id: focus
  name: {en: Focus, fr: Focus}
  role: {en: Trickster, fr: Roublard}
  base: {every_test: 5, eclat: -1, bans: [dodge]}
  improved: {every_test: 10, eclat: -2}
  benefit:
    en: +{{ base.every_test }} on every test; éclat cost {{ base.eclat }}
    fr: +{{ base.every_test }} à tous les jets ; coût en éclat {{ base.eclat }}
  drawback:
    en: No dodge
    fr: Pas d’esquive
  upgrade:
    en: +{{ improved.every_test }} on every test; éclat cost {{ improved.eclat }}
    fr: +{{ improved.every_test }} à tous les jets ; coût en éclat {{ improved.eclat }}
  description:
    en: The character shuts out everything but the task.
    fr: Le personnage ne voit plus que sa tâche.
