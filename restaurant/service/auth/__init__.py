"""Console accounts and login sessions."""
