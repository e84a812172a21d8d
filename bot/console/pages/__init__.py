"""The console's pages. Each module registers its routes on `pages`."""
