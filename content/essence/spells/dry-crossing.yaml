kind: spell
name: {en: Dry Crossing, fr: À pied sec}
level: 8
arcanes: [water]
mana: 18
difficulty: 22
range: ESS * 100 m
duration: maintained
effects:
  depth:
    label: {en: Depth (m), fr: Profondeur (m)}
    formula: 5 * ESS
  flood:
    label: {en: Damage from the flood, fr: Dégâts du reflux}
    formula: 4d6
description:
  en: |
    A river, a lake or an arm of the sea draws apart, and bares a road wide enough for a cart, up to {{ range }}
    long and {{ effects.depth }} m below the surface. Wrecks and whatever else lay on the bottom are there for the
    taking.

    Anyone may use the road. When the spell ends the walls fall in, and those between them take {{ effects.flood }}
    damage, less armour, and must swim.
  fr: |
    Un fleuve, un lac ou un bras de mer s’écarte et découvre une route assez large pour un chariot, sur {{ range }}
    de long et {{ effects.depth }} m de profondeur au plus. Les épaves et tout ce qui gisait au fond s’offrent à qui
    veut.

    La route est ouverte à tous. À la fin du sort, les murailles d’eau s’effondrent : ceux qui s’y trouvent
    subissent {{ effects.flood }} points de dégâts, moins l’armure, et n’ont plus qu’à nager.
