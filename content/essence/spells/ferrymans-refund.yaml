kind: spell
name: {en: Ferryman’s Refund, fr: L’obole rendue}
level: 10
arcanes: [healing, necromancy]
mana: 60
difficulty: 26
range: touch
duration: permanent
healing: 1d6
effects:
  delay:
    label: {en: Days since death, fr: Jours depuis la mort}
    formula: ESS
waive:
  mana-off-guide:
    en: The cost is meant to exceed a caster’s pool, so that a life is paid for partly in blood.
    fr: Le coût dépasse à dessein la réserve du lanceur, pour qu’une vie se paie en partie de son sang.
description:
  en: |
    The caster calls by name someone who has been dead for no more than {{ effects.delay }} days. If the soul is
    willing, it returns to its body, which wakes with {{ healing }} hit points and a cold coin under its tongue.

    The body must be whole enough to live. Nobody comes back twice, or from old age. Few casters hold {{ mana }}
    mana, and [[pay|the rest is taken from their hit points]], even if the spell fails.
  fr: |
    Le lanceur appelle par son nom un défunt, mort depuis {{ effects.delay }} jours au plus. Si l’âme y consent,
    elle regagne son corps, qui s’éveille avec {{ healing }} points de vie et une pièce froide sous la langue.

    Le corps doit être en état de vivre. Nul ne revient deux fois, ni d’une mort de vieillesse. Rares sont ceux qui
    disposent de {{ mana }} points de mana : [[pay|le reste est pris sur leurs points de vie]], même si le sort
    échoue.
