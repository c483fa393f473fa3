"""Models converted from their published weights into the cache, and rebuilt when damaged."""

import json
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from interview.domain.errors import Unavailable
from interview.providers.downloads import hash_file
from interview.providers.staging import get_staging_directory, open_staging_directory
from interview.settings import get_settings

verify_checksums = False
"""`hotseat doctor` turns this on. Otherwise only file sizes are compared, which keeps startup fast."""


def ensure_converted(label: str, name: str, convert: Callable[[Path], None]) -> Path:
    """Return the cached file or directory `name`, calling `convert(output_path)` unless it is intact."""
    path = get_settings().hotseat_cache / name
    if _is_intact(path) and not get_staging_directory(path).exists():
        return path
    try:
        with open_staging_directory(path) as staging_directory:
            if not _is_intact(path):  # another process may have converted it while this one waited
                _remove_legacy_staging(path)
                output_path = staging_directory / name
                convert(output_path)
                _install(output_path, path)
    except OSError as error:
        raise Unavailable(
            f"The {label} could not be saved in {path.parent} ({error.strerror}). "
            "Free some space, or set HOTSEAT_CACHE to a folder that can be written."
        ) from error
    return path


def _get_manifest_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.manifest.json")


def _is_intact(path: Path) -> bool:
    """Return whether every file in the manifest of `path` has its recorded size and, if checked, SHA-256."""
    try:
        for relative_path, size, sha256 in json.loads(_get_manifest_path(path).read_bytes()):
            file = path.parent / relative_path
            if file.stat().st_size != size or (verify_checksums and hash_file(file) != sha256):
                return False
    except (OSError, ValueError, TypeError):
        return False
    return True


def _install(output_path: Path, path: Path) -> None:
    """Move `output_path` to `path`. The manifest is written last, so an interrupted move is redone."""
    manifest = []
    for file in filter(Path.is_file, [output_path, *output_path.rglob("*")]):
        with file.open("r+b") as stream:
            os.fsync(stream)  # otherwise power loss could leave the right size with the wrong contents
        relative_path = file.relative_to(output_path.parent).as_posix()
        manifest.append((relative_path, file.stat().st_size, hash_file(file)))
    _get_manifest_path(path).unlink(missing_ok=True)
    if path.is_dir():
        shutil.rmtree(path)
    output_path.replace(path)
    _get_manifest_path(path).write_text(json.dumps(manifest), encoding="utf-8")


def _remove_legacy_staging(path: Path) -> None:
    """Earlier releases converted in a randomly named directory, which a killed process left behind."""
    for output_path in path.parent.glob(f"tmp????????/{path.name}"):
        shutil.rmtree(output_path.parent, ignore_errors=True)
