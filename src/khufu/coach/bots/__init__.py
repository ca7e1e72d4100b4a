"""Players who do not see ahead: the three bots, and how the expert reasons about unseen cards."""
