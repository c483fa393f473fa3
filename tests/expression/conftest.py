import pytest

from interview.expression.model import MODEL, load_landmarker
from interview.providers import downloads


@pytest.fixture(autouse=True)
def disable_downloads(monkeypatch):
    monkeypatch.setattr(downloads, "is_download_allowed", False)


@pytest.fixture
def landmarker():
    if not downloads.find_model_file(MODEL):
        pytest.skip("the face model is absent: run `hotseat doctor --fetch`")
    return load_landmarker()


@pytest.fixture
def face_directory(data, landmarker):
    return data / "faces"
