"""Wording: values in, replies or sentences out."""
