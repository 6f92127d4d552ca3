"""Plain frozen values: specs, orders and events."""
