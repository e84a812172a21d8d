"""The compositional parser for cart edits."""
