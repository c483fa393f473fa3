"""Parts of a large model file, read by byte range from HOTSEAT_MODELS or from the hub."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import TypeVar

import httpx
from tqdm import tqdm

from interview.domain.errors import Unavailable
from interview.providers import downloads
from interview.settings import get_settings

Part = TypeVar("Part")


def read_range(label: str, repository: str, path: str, offset: int, size: int, sha256: str) -> bytes:
    """Return `size` bytes of the file from `offset`, verified against `sha256`."""
    directory = get_settings().hotseat_models
    if directory and (local_path := directory / repository / path).is_file():
        with local_path.open("rb") as file:
            file.seek(offset)
            if hashlib.sha256(data := file.read(size)).hexdigest() == sha256:
                return data
    if not downloads.is_download_allowed:
        raise Unavailable(f"The {label} is not downloaded yet. Run `hotseat doctor --fetch`.")
    commit = downloads.PINNED_COMMITS[repository]
    endpoint, cause = str(get_settings().hf_endpoint).rstrip("/"), ""
    for revision in (commit, "main") * downloads.RETRY_COUNT:
        try:
            data = _request_range(f"{endpoint}/{repository}/resolve/{revision}/{path}", offset, size)
        except httpx.HTTPStatusError as error:
            cause = f"the server answered {error.response.status_code} to a range request"
        except httpx.HTTPError:
            cause = "the connection failed"
        else:
            if hashlib.sha256(data).hexdigest() == sha256:
                return data
            cause = "it arrived damaged"
    raise Unavailable(
        f"The {label} could not be downloaded ({cause}). Try again, or save "
        f"{downloads.HUB_URL}/{repository}/resolve/{commit}/{path} as {repository}/{path} in the folder that "
        "HOTSEAT_MODELS names."
    )


def _request_range(url: str, offset: int, size: int) -> bytes:
    headers = {"Range": f"bytes={offset}-{offset + size - 1}"}
    timeout = downloads.TIMEOUT_SECONDS
    with httpx.stream("GET", url, headers=headers, timeout=timeout, follow_redirects=True) as response:
        # A 200 would be the whole file, which must not be read into memory.
        if response.status_code != httpx.codes.PARTIAL_CONTENT:
            raise httpx.HTTPStatusError("expected status 206", request=response.request, response=response)
        return response.read()


def report_progress(label: str, parts: Sequence[Part]) -> Iterator[Part]:
    """Yield each part, with progress for the page and, once it has taken two seconds, for the terminal."""
    try:
        for index, part in enumerate(tqdm(parts, f"Downloading the {label}", unit=" parts", delay=2)):
            downloads.download_progress[label] = index / len(parts)
            yield part
    finally:
        downloads.download_progress.pop(label, None)
