"""Many fights, and what can be learnt from them."""
