"""How people reach tables of any kind."""
