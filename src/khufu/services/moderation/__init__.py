"""Reports, what admins do about them, and what follows for a player. docs/moderation.md is the manual."""
