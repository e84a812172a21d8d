"""Extracts checkout details: pickup or delivery, name, phone, address, time, payment and note."""
