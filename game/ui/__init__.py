"""Screens that draw on a tcod Console, and the drivers that show them."""
