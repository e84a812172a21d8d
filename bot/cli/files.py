"""Reads input files, up to a size limit."""

from pathlib import Path

from restaurant.importing.table_reader import MAX_FILE_BYTES


def read_file_with_limit(file: Path, max_bytes: int = MAX_FILE_BYTES) -> bytes:
    """Reads at most `max_bytes` + 1 bytes, so that the parser can detect an oversized file."""
    with file.open("rb") as source:
        return source.read(max_bytes + 1)
