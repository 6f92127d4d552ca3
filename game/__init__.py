"""Landsknecht: a text combat game and a playtest lab."""
