"""The pure core, from text to reply. It is handed its models and what the learner knows."""
