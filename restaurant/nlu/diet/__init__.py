"""Allergies, diets and questions about them."""
