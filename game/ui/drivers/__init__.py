"""Thin drivers that put a Console on a terminal or in a window."""
