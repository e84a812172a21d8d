"""Actions that edit and show the cart."""
