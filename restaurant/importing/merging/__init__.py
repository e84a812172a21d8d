"""The three-way merge of a baseline, the current menu and an imported file."""
