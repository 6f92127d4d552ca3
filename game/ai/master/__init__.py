"""The third level: the veteran's plans, tried out under the real rules."""
