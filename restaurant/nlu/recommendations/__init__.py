"""Requests for suggestions, and opinions of dishes."""
