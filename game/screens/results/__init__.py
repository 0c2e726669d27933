"""What follows a round."""
