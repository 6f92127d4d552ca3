"""Every screen that is not a fight or the Road."""
