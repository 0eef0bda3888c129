"""Hugging Face checkpoints: fine-tuning them, and turning them into model folders."""
