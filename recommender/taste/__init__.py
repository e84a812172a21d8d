"""Taste estimation from text, and a similarity graph of dishes."""
