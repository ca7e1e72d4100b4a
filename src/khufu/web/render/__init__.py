"""Turns what the services give into pages and sentences."""
