"""Deals that suit their players: winnable ones, their grades and odds, and levels."""
