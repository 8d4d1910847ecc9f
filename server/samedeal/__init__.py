"""The Same Deal server, its command line and its Python client."""
