from pathlib import Path


def read_file_prefix(path: Path, max_bytes: int) -> bytes:
    """Read at most `max_bytes + 1` bytes, which is enough for the caller to reject a larger file."""
    with path.open("rb") as file:
        return file.read(max_bytes + 1)
