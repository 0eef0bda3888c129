"""The shipped sentence models: a vocabulary, teachers, and the small student that learns from them."""
