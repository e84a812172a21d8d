"""Finding dishes, options and categories by name."""
