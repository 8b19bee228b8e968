format: 1
id: out
name: Out
version: "0.1.0"
languages: [en]
