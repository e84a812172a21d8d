"""Parses requests that concern a group of diners."""
