format: 1
id: gadget
name: Gadget
version: 1.0.0
languages: [en]
