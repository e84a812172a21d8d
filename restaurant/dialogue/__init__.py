"""What the NLU and the actions share: commands, questions and the state of a dialogue."""
