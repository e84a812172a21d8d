"""Collects the details of an order, shows its summary and places it."""
