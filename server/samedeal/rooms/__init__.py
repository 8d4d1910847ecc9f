"""What a request means. A handler takes the house, the visitor and the fields, and gives the reply."""
