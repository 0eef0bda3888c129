"""Readers that turn a document into chapters and paragraphs."""
