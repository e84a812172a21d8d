"""Fills the slots of meal deals, and of other dishes whose option groups have rules."""
