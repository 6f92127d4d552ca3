"""The Road: one life, one seed, three regions."""
