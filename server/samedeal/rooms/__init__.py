"""What a request means. Each handler takes the house, the visitor and the request's fields, and gives the reply."""
