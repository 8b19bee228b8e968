- kind: arcane
  id: combat
  name: {en: Combat, fr: Combat}
  description:
    en: >-
      Magic made for a fight: it wounds, disarms and shields.
    fr: >-
      La magie des batailles : elle blesse, désarme et protège.

- kind: arcane
  id: creation
  name: {en: Creation, fr: Création}
  description:
    en: Makes things out of nothing, and mends what is broken.
    fr: Tire des objets du néant et répare ce qui est brisé.

- kind: arcane
  id: divination
  name: {en: Divination, fr: Divination}
  description:
    en: Finds out what is hidden, far away, past or still to come.
    fr: Découvre ce qui est caché, lointain, passé ou à venir.

- kind: arcane
  id: enchantment
  name: {en: Enchantment, fr: Enchantement}
  description:
    en: >-
      Binds magic into objects and places, and unbinds it: most counterspells belong here.
    fr: >-
      Lie la magie aux objets et aux lieux, et l’en délie : la plupart des contresorts en relèvent.

- kind: arcane
  id: healing
  name: {en: Healing, fr: Guérison}
  description:
    en: Closes wounds and draws out sickness. Armour never stands in its way.
    fr: Ferme les plaies et chasse les maladies. Aucune armure ne lui fait obstacle.

- kind: arcane
  id: illusion
  name: {en: Illusion, fr: Illusion}
  description:
    en: Deceives the senses, and leaves the world as it was.
    fr: Trompe les sens sans rien changer au monde.

- kind: arcane
  id: influence
  name: {en: Influence, fr: Influence}
  description:
    en: Works on feelings, memory and will, through any helmet.
    fr: Agit sur les sentiments, la mémoire et la volonté, à travers n’importe quel heaume.

- kind: arcane
  id: invocation
  name: {en: Invocation, fr: Invocation}
  description:
    en: Calls spirits and beings from elsewhere, and sends them home.
    fr: Appelle les esprits et les êtres d’ailleurs, et les renvoie chez eux.

- kind: arcane
  id: nature
  name: {en: Nature, fr: Nature}
  description:
    en: Deals with beasts, plants and the weather.
    fr: Traite avec les bêtes, les plantes et le temps qu’il fait.

- kind: arcane
  id: necromancy
  name: {en: Necromancy, fr: Nécromancie}
  description:
    en: Questions the dead, puts them to work, and tampers with the span of life.
    fr: Interroge les morts, les met à l’ouvrage et triche avec la durée de la vie.

- kind: arcane
  id: transport
  name: {en: Transport, fr: Transport}
  description:
    en: Moves people and things, with or without crossing the space between.
    fr: Déplace les gens et les choses, parfois sans leur faire parcourir le chemin.

- kind: arcane
  id: air
  name: {en: Air, fr: Air}
  family: elemental
  description:
    en: The element of wind, breath and lightning.
    fr: L’élément du vent, du souffle et de la foudre.

- kind: arcane
  id: water
  name: {en: Water, fr: Eau}
  family: elemental
  description:
    en: The element of rivers, mist and ice[[water#element]].
    fr: L’élément des rivières, de la brume et de la glace[[water#element]].
  rulings:
    - id: element
      text:
        en: Water is one of the elements.
        fr: L’eau compte parmi les éléments.
      reason:
        en: >-
          The source never lists the elements. It mentions air, fire, light and darkness in passing, and water is
          the usual counterpart of fire.
        fr: >-
          La source ne dresse pas la liste des éléments. Elle cite en passant l’air, le feu, la lumière et les
          ténèbres ; l’eau est le pendant habituel du feu.

- kind: arcane
  id: earth
  name: {en: Earth, fr: Terre}
  family: elemental
  description:
    en: The element of soil and stone[[earth#element]].
    fr: L’élément du sol et de la pierre[[earth#element]].
  rulings:
    - id: element
      text:
        en: Earth is one of the elements.
        fr: La terre compte parmi les éléments.
      reason:
        en: The source does not name it, but with water it completes the four classical elements.
        fr: La source ne la nomme pas, mais elle complète, avec l’eau, les quatre éléments classiques.

- kind: arcane
  id: fire
  name: {en: Fire, fr: Feu}
  family: elemental
  description:
    en: The element of the hearth and the blaze.
    fr: L’élément de l’âtre et du brasier.

- kind: arcane
  id: light
  name: {en: Light, fr: Lumière}
  family: elemental
  description:
    en: The element that shows, dazzles and burns.
    fr: L’élément qui révèle, éblouit et consume.

- kind: arcane
  id: darkness
  name: {en: Darkness, fr: Ténèbres}
  family: elemental
  description:
    en: The element of night and shadows, which it treats as solid things.
    fr: L’élément de la nuit et des ombres, qu’il manie comme des choses palpables.
