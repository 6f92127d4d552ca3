"""The second level: a few plans, weighed by what each is expected to win and lose."""
