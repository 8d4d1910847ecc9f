"""This node's connections, and the pushes that they get."""
