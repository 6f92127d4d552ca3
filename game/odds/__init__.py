"""Exact chances, worked out with the systems that the battle itself runs."""
