"""What Lisible keeps for the learner: their level, words, corrections and dictionaries."""
