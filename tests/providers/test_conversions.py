import subprocess
import sys

import pytest

from interview.providers.conversion import cache
from interview.providers.conversion.cache import ensure_converted

WEIGHTS = b"weights" * 1000
KILLED_CONVERSION = """
import os
from interview.providers.conversion.cache import ensure_converted
ensure_converted("test model", "model", lambda path: (path.write_bytes(b"partial"), os._exit(1)))
"""


@pytest.fixture(autouse=True)
def cache_directory(tmp_path, configure):
    configure(HOTSEAT_CACHE=tmp_path / "cache")
    return tmp_path / "cache"


@pytest.fixture(params=["", "weights.bin"], ids=["file", "directory"])
def load_weights(request):
    """Returns the converted weights' path, and counts conversions in `conversion_count`."""

    def write_weights(output_path):
        load.conversion_count += 1
        (output_path / request.param).parent.mkdir(exist_ok=True)
        (output_path / request.param).write_bytes(WEIGHTS)

    def load():
        return ensure_converted("test model", "model", write_weights) / request.param

    load.conversion_count = 0
    return load


def test_an_intact_model_is_converted_once(load_weights):
    assert load_weights() == load_weights()
    assert load_weights.conversion_count == 1


def test_a_truncated_or_missing_file_is_rebuilt(load_weights):
    load_weights().write_bytes(WEIGHTS[:100])
    assert load_weights().read_bytes() == WEIGHTS
    load_weights().unlink()
    assert load_weights().read_bytes() == WEIGHTS


def test_a_model_without_a_valid_manifest_is_rebuilt(load_weights, cache_directory):
    load_weights()
    (cache_directory / "model.manifest.json").write_text("[[")
    load_weights()
    (cache_directory / "model.manifest.json").unlink()
    load_weights()
    assert load_weights.conversion_count == 3


def test_checksum_verification_rebuilds_a_corrupt_file_of_the_right_size(load_weights, monkeypatch):
    load_weights().write_bytes(bytes(len(WEIGHTS)))
    monkeypatch.setattr(cache, "verify_checksums", True)
    assert load_weights().read_bytes() == WEIGHTS


def test_a_killed_conversion_is_cleaned_up_by_the_next(load_weights, cache_directory):
    subprocess.run([sys.executable, "-c", KILLED_CONVERSION], check=False)
    assert (cache_directory / "model.partial/model").exists()
    (cache_directory / "tmpab12cd34/model").mkdir(parents=True)
    (cache_directory / "tmpunrelate").mkdir()
    assert load_weights().read_bytes() == WEIGHTS
    names = {path.name for path in cache_directory.iterdir()} - {"model.lock"}
    assert names == {"model", "model.manifest.json", "tmpunrelate"}
