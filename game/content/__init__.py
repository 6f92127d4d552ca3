"""TOML files to validated specs."""
