"""The owner's feedback and revenue reports."""
