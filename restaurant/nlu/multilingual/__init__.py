"""The safety screen for languages other than English. Its data is each locale's safety.yml."""
