"""What players do away from a table, one module a use. Nothing here knows of HTTP."""
