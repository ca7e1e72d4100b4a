"""What a player or an operator is held to: the acts of admins, and the words that names may not hold."""
