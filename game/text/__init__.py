"""Events to sentences, sentences to orders, and the languages."""
