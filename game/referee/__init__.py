"""Rounds resolved from written orders."""
