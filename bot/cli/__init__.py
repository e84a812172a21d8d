"""The `sufra` command, and the application's composition root."""
