format: 1
name: Forge
languages: [en]
