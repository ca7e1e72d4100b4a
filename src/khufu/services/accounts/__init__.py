"""Optional accounts: what proves who someone is, and what signing in and deleting do to their tables."""
