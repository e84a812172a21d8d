"""Language-independent text processing. `restaurant/locales` holds each language as data."""
