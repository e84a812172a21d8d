"""One module of parsers for each subject. A parser returns commands, and changes nothing."""
