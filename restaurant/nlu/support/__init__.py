"""Messages about placed orders."""
