"""Actions that change a placed order."""
