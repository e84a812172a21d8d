"""Prints order events on an ESC/POS network printer."""
