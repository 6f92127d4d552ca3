"""The first level: rules of thumb."""
