"""Changes to a placed order, by its customer or by staff."""
