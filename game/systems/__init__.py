"""The rules, one esper processor each."""
