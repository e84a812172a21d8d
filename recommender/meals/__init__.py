"""Models that predict a user's foods at a meal from a log of choices."""
