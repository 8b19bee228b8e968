format: 1
id: names
name: Names
version: 1.0.0
languages: [en]
