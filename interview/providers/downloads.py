"""Model files: found on disk or downloaded once, and used only if their checksum matches."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from interview.domain.errors import Unavailable
from interview.providers.staging import open_staging_directory
from interview.settings import get_settings

HUB_URL = "https://huggingface.co"
RETRY_COUNT = 2
TIMEOUT_SECONDS = 60
# The commit at which each file's checksum was verified. `main` is the fallback, for mirrors that lack it.
PINNED_COMMITS = {
    "ibm-granite/granite-3.3-2b-instruct": "707f574c62054322f6b5b04b6d075f0a8f05e0f0",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "rhasspy/piper-voices": "787e2bde51f316fdd6727dbe37b765f37c766413",
    "Xenova/all-MiniLM-L6-v2": "751bff37182d3f1213fa05d7196b954e230abad9",
}

download_progress: dict[str, float] = {}
"""The completed fraction of each running download, by label."""
is_download_allowed = True
"""`hotseat doctor` turns this off, to check for files without downloading them."""


@dataclass(frozen=True)
class ModelFile:
    label: str  # as shown to the user: "speech recogniser"
    name: str  # its path inside the cache and inside HOTSEAT_MODELS
    url: str
    sha256: str
    fallback_url: str = ""


def create_hub_file(label: str, repo: str, path: str, sha256: str) -> ModelFile:
    """Describe `path` in the Hub repository `repo`, which must be in `PINNED_COMMITS`."""
    url, fallback_url = (
        f"{HUB_URL}/{repo}/resolve/{revision}/{path}" for revision in (PINNED_COMMITS[repo], "main")
    )
    return ModelFile(label, f"{repo}/{path}", url, sha256, fallback_url)


def find_model_file(file: ModelFile) -> Path | None:
    """Return a local copy of `file` whose checksum matches, searching HOTSEAT_MODELS before the cache."""
    paths = []
    if models_directory := get_settings().hotseat_models:
        paths += [models_directory / file.name, models_directory / Path(file.name).name]
    paths.append(get_settings().hotseat_cache / file.name)
    return next((path for path in paths if path.is_file() and hash_file(path) == file.sha256), None)


def hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fetch_model_file(file: ModelFile) -> Path:
    if path := find_model_file(file):
        return path
    if not is_download_allowed:
        raise Unavailable(f"The {file.label} is not downloaded yet. Run `hotseat doctor --fetch`.")
    return _download_to_cache(file)


def _download_to_cache(file: ModelFile) -> Path:
    path = get_settings().hotseat_cache / file.name
    try:
        with open_staging_directory(path) as staging_directory:
            # Another process may have downloaded it while this one waited for the lock.
            return find_model_file(file) or _download_with_fallback(file, staging_directory).replace(path)
    except (OSError, ValueError) as error:
        raise Unavailable(
            f"The {file.label} could not be downloaded ({_describe_error(error)}). Try again, or save "
            f"{file.url} as {file.name} in the folder that HOTSEAT_MODELS names."
        ) from error
    finally:
        download_progress.pop(file.label, None)


def _download_with_fallback(file: ModelFile, output_directory: Path) -> Path:
    try:
        return _download_url(file, file.url, output_directory)
    except (OSError, ValueError):
        if not file.fallback_url:
            raise
        return _download_url(file, file.fallback_url, output_directory)


def _download_url(file: ModelFile, url: str, output_directory: Path) -> Path:
    import pooch  # slow to import, and needed only once

    pooch.get_logger().setLevel("ERROR")
    name = Path(file.name).name
    url = url.replace(HUB_URL, str(get_settings().hf_endpoint).rstrip("/"))
    source = pooch.create(
        output_directory, "", registry={name: file.sha256}, urls={name: url}, retry_if_failed=RETRY_COUNT
    )
    downloader = pooch.HTTPDownloader(
        progressbar=_ProgressBar(file.label), timeout=TIMEOUT_SECONDS, chunk_size=1 << 18
    )
    return Path(source.fetch(name, downloader=downloader))


def _describe_error(error: Exception) -> str:
    response = getattr(error, "response", None)
    if response is not None:
        return f"the server answered {response.status_code}"
    if isinstance(error, OSError):
        return os.strerror(error.errno).lower() if error.errno else "the connection failed"
    return "it arrived damaged"


class _ProgressBar:
    """The progress bar that pooch drives, reported to the terminal and to the page."""

    def __init__(self, label: str) -> None:
        self.label = label
        self.total = 0
        self._bar: tqdm | None = None

    def update(self, count: int) -> None:
        if self._bar is None:
            self._bar = tqdm(
                desc=f"Downloading the {self.label}", total=self.total, unit="B", unit_scale=True
            )
        self._bar.update(count)
        download_progress[self.label] = min(1, self._bar.n / self.total) if self.total else 0

    def reset(self) -> None:
        if self._bar is not None:
            self._bar.n = 0

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
