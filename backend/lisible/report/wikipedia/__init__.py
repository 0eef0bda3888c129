"""What is said of a Wikipedia article, and of two revisions."""
