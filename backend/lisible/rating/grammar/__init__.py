"""What each word is in its sentence, and the structures and expressions that the words make."""
