"""What esper holds about a battle: plain data, no rules."""
