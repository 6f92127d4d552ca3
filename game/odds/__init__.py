"""Chances: exact where the arithmetic follows every rule in play, and else counted from the engine's own rounds."""
