format: 1
id: tide-house
name: House tides
version: 0.1.0
languages: [en]
requires: ["tides >=1.0,<2"]
