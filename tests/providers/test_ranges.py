from hashlib import sha256

import pytest

from interview.domain.errors import Unavailable
from interview.providers.conversion.granite import REPOSITORY
from interview.providers.ranges import read_range
from interview.settings import get_settings
from tests.loopback import serve_responses

PART = b"layer" * 100


@pytest.fixture
def read_part(tmp_path, monkeypatch):
    def read(url):
        monkeypatch.setenv("HF_ENDPOINT", url)
        monkeypatch.setenv("HOTSEAT_MODELS", str(tmp_path))
        get_settings.cache_clear()
        return read_range("test model", REPOSITORY, "weights.bin", 7, len(PART), sha256(PART).hexdigest())

    return read


def test_only_the_range_is_requested_from_the_commit_and_then_from_main(read_part):
    with serve_responses((404, b""), (206, PART)) as (url, requests):
        assert read_part(url) == PART
    assert [path.endswith("/main/weights.bin") for path, *_ in requests] == [False, True]
    assert {headers["Range"] for _, headers, _ in requests} == {"bytes=7-506"}


@pytest.mark.parametrize(
    ("reply", "cause"), [((206, PART[:-1]), "arrived damaged"), ((200, PART), "answered 200")]
)
def test_a_failure_names_its_cause(read_part, reply, cause):
    with serve_responses(reply) as (url, _), pytest.raises(Unavailable, match=cause):
        read_part(url)


def test_a_local_copy_needs_no_request(read_part, tmp_path):
    (tmp_path / REPOSITORY).mkdir(parents=True)
    (tmp_path / REPOSITORY / "weights.bin").write_bytes(b"header " + PART + b"rest")
    with serve_responses((500, b"")) as (url, requests):
        assert (read_part(url), requests) == (PART, [])
