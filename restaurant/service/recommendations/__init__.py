"""Suggests dishes: filters the menu, ranks what remains, and explains each result."""
