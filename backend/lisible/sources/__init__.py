"""Text from elsewhere: Wikipedia and YouTube."""
