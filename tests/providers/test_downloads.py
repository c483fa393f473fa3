from hashlib import sha256

import pytest

from interview.domain.errors import Unavailable
from interview.providers.downloads import (
    PINNED_COMMITS,
    ModelFile,
    create_hub_file,
    fetch_model_file,
    find_model_file,
)
from tests.loopback import serve_responses

WEIGHTS = b"weights" * 1000


@pytest.fixture(autouse=True)
def set_model_directories(tmp_path, monkeypatch):
    monkeypatch.setenv("HOTSEAT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("HOTSEAT_MODELS", str(tmp_path))


def create_model_file(url):
    return ModelFile("test model", "maker/model.bin", url, sha256(WEIGHTS).hexdigest())


def test_corrupt_download_is_retried_and_cached():
    with serve_responses((200, WEIGHTS[:100]), (200, WEIGHTS)) as (url, requests):
        assert fetch_model_file(create_model_file(url)).read_bytes() == WEIGHTS
        fetch_model_file(create_model_file(url))
    assert len(requests) == 2


@pytest.mark.parametrize(
    ("reply", "cause"), [((200, b"<html>"), "arrived damaged"), ((404, b""), "answered 404")]
)
def test_failed_download_reports_cause_and_leaves_no_file(reply, cause):
    with serve_responses(reply) as (url, _), pytest.raises(Unavailable, match=cause):
        fetch_model_file(create_model_file(url))
    assert find_model_file(create_model_file(url)) is None


def test_a_damaged_copy_in_the_cache_is_replaced():
    with serve_responses((200, WEIGHTS)) as (url, _):
        fetch_model_file(create_model_file(url)).write_bytes(b"half")
        assert fetch_model_file(create_model_file(url)).read_bytes() == WEIGHTS


def test_models_directory_is_searched_first(tmp_path):
    (tmp_path / "model.bin").write_bytes(WEIGHTS)
    with serve_responses((500, b"")) as (url, requests):
        assert fetch_model_file(create_model_file(url)) == tmp_path / "model.bin"
    assert not requests


def test_hf_endpoint_replaces_hub_url(configure):
    with serve_responses((200, WEIGHTS)) as (url, requests):
        configure(HF_ENDPOINT=url)
        fetch_model_file(
            create_hub_file("test model", "openai/whisper-base", "model.bin", sha256(WEIGHTS).hexdigest())
        )
    assert len(requests) == 1


def test_the_pinned_commit_is_tried_before_main(configure, monkeypatch):
    monkeypatch.setattr("interview.providers.downloads.RETRY_COUNT", 0)
    monkeypatch.setitem(PINNED_COMMITS, "maker/name", "0123abc")
    with serve_responses((404, b""), (200, WEIGHTS)) as (url, requests):
        configure(HF_ENDPOINT=url)
        path = fetch_model_file(
            create_hub_file("test model", "maker/name", "model.bin", sha256(WEIGHTS).hexdigest())
        )
    assert path.read_bytes() == WEIGHTS
    assert [request[0].split("/")[4] for request in requests] == ["0123abc", "main"]


def test_a_killed_downloads_partial_file_is_removed(tmp_path):
    staging_directory = tmp_path / "cache/maker/model.bin.partial"
    staging_directory.mkdir(parents=True)
    (staging_directory / "tmp1234").write_bytes(WEIGHTS[:100])
    with serve_responses((200, WEIGHTS)) as (url, _):
        assert fetch_model_file(create_model_file(url)).read_bytes() == WEIGHTS
    assert not staging_directory.exists()
