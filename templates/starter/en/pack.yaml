# yaml-language-server: $schema=.sortilege/pack.schema.json
# This file makes the folder a pack. A line that starts with # is a comment.
format: 1
id: << id >>
name: << name >>
version: 0.1.0
description: Spells and house rules for our table.

# With [en, fr], any text may be written {en: Spark, fr: Étincelle}.
languages: [en]

# "essence" brings the kind "spell", the arcanes and the casting rules.
# For a game of your own, remove this line and the spell, and write a "kind".
requires: [essence]

# The chapters, in order: each is a Markdown file of that name.
contents: [welcome]

# Before you share it:
# authors: [Your name]
# license: CC-BY-4.0
