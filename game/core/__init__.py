"""The world handle, dice, grid, views and the battle loop. Knows no rule set."""
