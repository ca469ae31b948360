"""Builds the players that an export copies. `./dev kits` runs it."""
