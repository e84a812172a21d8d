"""Wording for how dishes compare with a customer's dietary needs."""
