"""Recommendation models, which take arrays and return ranked ids."""
