# yaml-language-server: $schema=.sortilege/pack.schema.json
# Ce fichier fait du dossier un pack. Une ligne qui commence par # est un commentaire.
format: 1
id: << id >>
name: << name >>
version: 0.1.0
description: Les sorts et les règles maison de notre table.

# Avec [fr, en], tout texte peut s’écrire {fr: Étincelle, en: Spark}.
languages: [fr]

# « essence » apporte le type « spell », les arcanes et les règles de lancement.
# Pour votre propre jeu, retirez cette ligne et le sort, et écrivez un « kind ».
requires: [essence]

# Les chapitres, dans l’ordre : chacun est un fichier Markdown de ce nom.
contents: [bienvenue]

# Avant de le partager :
# authors: [Votre nom]
# license: CC-BY-4.0
