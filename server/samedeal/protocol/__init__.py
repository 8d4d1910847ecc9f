"""The shape of every reply and push. The JSON Schema and the page's types are made from these."""
