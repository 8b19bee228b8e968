- kind: archetype
  id: hermetic
  name: {en: Hermetic mage, fr: Mage hermétique}
  tradition: hermetic
  families: [general]
  except: [healing, nature]
  choices: 2
  choose_from: elemental
  description:
    en: |
      The wizard of the tales, for whom magic is a science, worked out over years among books, star charts and
      glassware. The GM decides whether it takes an inborn gift or whether anyone can study it.

      A hermetic mage has every non-elemental arcane but [[arcane/healing]] and [[arcane/nature]], and chooses
      {{ choices }} elements.
    fr: |
      Le magicien des contes, pour qui la magie est une science, conquise au fil des ans parmi les livres, les
      cartes du ciel et les alambics. Le MJ décide s’il y faut un don inné ou si l’étude suffit.

      Le mage hermétique pratique toutes les arcanes non élémentaires, sauf [[arcane/healing]] et [[arcane/nature]],
      et choisit {{ choices }} éléments.

- kind: archetype
  id: priest
  name: {en: Priest, fr: Prêtre}
  tradition: sacred
  arcanes: [divination, enchantment, invocation]
  takes_domains: true
  description:
    en: |
      A priest holds power on loan from a god or a whole pantheon, and must serve it and live by its teaching.
      Whoever speaks for the ancestors, a totem animal or a force such as the wind counts as a priest too. To the
      arcanes that all priests share, each adds those of one or more [[kind/domain|domains]].

      The deity may require or forbid certain weapons, armour, clothes, colours, emblems or other objects. If the GM
      agrees, it also grants spells that no other cult knows.
    fr: |
      Le prêtre tient son pouvoir d’un dieu ou de tout un panthéon, qu’il lui faut servir et dont il observe la loi.
      Qui parle au nom des ancêtres, d’un animal totem ou d’une force comme le vent compte aussi pour un prêtre. Aux
      arcanes communes à tous, chacun ajoute celles d’un ou de plusieurs [[kind/domain|domaines]].

      La divinité peut exiger ou proscrire telle arme, telle armure, tel habit, telle couleur, tel emblème ou tout
      autre objet. Si le MJ le veut, elle accorde aussi des sorts qu’aucun autre culte ne connaît.

- kind: archetype
  id: druid
  name: {en: Druid, fr: Druide}
  tradition: sacred
  arcanes: [divination, enchantment, invocation, nature]
  description:
    en: >-
      A druid reveres the living world rather than a god, and has [[arcane/nature]] in place of a
      domain[[druid#arcanes]]. The GM may keep that arcane for druids alone.
    fr: >-
      Le druide révère le monde vivant plutôt qu’un dieu, et l’arcane [[arcane/nature]] lui tient lieu de
      domaine[[druid#arcanes]]. Le MJ peut en faire son apanage.
  rulings:
    - id: arcanes
      text:
        en: A druid keeps the arcanes that all priests share, and adds Nature.
        fr: Le druide garde les arcanes communes aux prêtres et y ajoute la Nature.
      reason:
        en: The source presents the druid as a variant of the priest, and suggests Nature without giving a full list.
        fr: >-
          La source présente le druide comme une variante du prêtre et suggère la Nature, sans donner de liste
          complète.

- kind: archetype
  id: elementalist-pure
  name: {en: Pure elementalist, fr: Élémentaliste pur}
  families: [elemental]
  description:
    en: Commands every element, and no other kind of magic.
    fr: Commande à tous les éléments, et ne connaît aucune autre magie.

- kind: archetype
  id: elementalist-broad
  name: {en: Broad elementalist, fr: Élémentaliste polyvalent}
  families: [elemental, general]
  description:
    en: >-
      Commands every element and much else besides. In return, the GM bars some non-elemental arcanes, which are
      noted on the caster’s sheet.
    fr: >-
      Commande à tous les éléments et à bien d’autres choses. En contrepartie, le MJ lui interdit certaines arcanes
      non élémentaires, à noter sur sa fiche.

- kind: archetype
  id: elementalist-specialist
  name: {en: Specialist elementalist, fr: Élémentaliste spécialiste}
  families: [general]
  choices: 1
  choose_from: elemental
  bonus: 2
  description:
    en: >-
      Gives up all the elements but one, and adds {{ bonus }} to rolls to cast or learn its
      spells[[elementalist-specialist#bonus]]. Every non-elemental arcane stays open.
    fr: >-
      Renonce à tous les éléments sauf un, et ajoute {{ bonus }} à ses jets pour en lancer ou en apprendre les
      sorts[[elementalist-specialist#bonus]]. Toutes les arcanes non élémentaires lui restent ouvertes.
  rulings:
    - id: bonus
      text:
        en: The bonus counts both for casting and for learning.
        fr: Le bonus vaut à la fois pour lancer et pour apprendre.
      reason:
        en: The source offers it as an example, on Magic or Theory rolls, and does not choose between them.
        fr: La source le propose à titre d’exemple, sur les jets de Magie ou de Théorie, sans trancher.
