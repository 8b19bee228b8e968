- kind: domain
  id: war
  name: {en: War, fr: Guerre}
  arcanes: [combat, necromancy]
  description:
    en: For the gods of battle, and also those of death, violence and ruin.
    fr: Pour les dieux des batailles, mais aussi ceux de la mort, de la violence et de la ruine.

- kind: domain
  id: sun
  name: {en: Sun, fr: Soleil}
  arcanes: [fire, light]
  description:
    en: For the gods of the sun and of all that shines.
    fr: Pour les dieux du soleil et de tout ce qui brille.

- kind: domain
  id: deceit
  name: {en: Deceit, fr: Tromperie}
  arcanes: [illusion, influence, darkness]
  description:
    en: For the patrons of liars and thieves.
    fr: Pour les patrons des menteurs et des voleurs.

- kind: domain
  id: fertility
  name: {en: Fertility, fr: Fertilité}
  arcanes: [creation, healing, nature]
  description:
    en: For the gods who make, who heal and who bring the harvest.
    fr: Pour les dieux qui créent, qui guérissent et qui font lever les moissons.

- kind: domain
  id: love
  name: {en: Love, fr: Amour}
  arcanes: [creation, influence]
  description:
    en: For the gods of love and of mercy.
    fr: Pour les dieux de l’amour et de la miséricorde.

- kind: domain
  id: trade
  name: {en: Trade, fr: Commerce}
  arcanes: [transport, influence]
  description:
    en: For the protectors of merchants and travellers.
    fr: Pour les protecteurs des marchands et des voyageurs.

- kind: domain
  id: magic
  name: {en: Magic, fr: Magie}
  arcanes: [illusion]
  choices: 2
  description:
    en: >-
      For the keepers of magic, mysteries and learning. Each priest picks {{ choices }} further arcanes as a
      personal speciality.
    fr: >-
      Pour les gardiens de la magie, des mystères et du savoir. Chaque prêtre se spécialise en outre dans
      {{ choices }} arcanes de son choix.
