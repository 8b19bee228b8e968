"""JSON Schemas, and the coercion and validation of values against them."""
