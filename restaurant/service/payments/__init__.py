"""Online payment. Only `reconciliation` and `accounts` call the provider."""
