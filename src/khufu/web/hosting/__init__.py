"""Runs tables: decides their commands, stores them, and only then shows them to everyone connected."""
