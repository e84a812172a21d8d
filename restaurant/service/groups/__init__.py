"""Orders for a group of diners."""
