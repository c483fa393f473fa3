import os
import runpy
from pathlib import Path

import pytest
from hypothesis import settings as hypothesis_settings

from interview.settings import get_settings
from tests.isolation import clear_developer_settings

pytest_plugins = ["tests.hosting"]

SHARED = Path(os.environ.get("HOTSEAT_TEST_DATA") or Path(__file__).parents[2] / "shared").resolve()

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=60, database=None
)
hypothesis_settings.load_profile("seeded")

clear_developer_settings()
# This process and its children get the scripted analyzer.
SITE_DIRECTORY = Path(__file__).parent / "site"
runpy.run_path(str(SITE_DIRECTORY / "sitecustomize.py"))
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(SITE_DIRECTORY), os.environ.get("PYTHONPATH")]))
if (SHARED / "models").is_dir():
    os.environ.setdefault("HOTSEAT_MODELS", str(SHARED / "models"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A separate HOTSEAT_HOME for each test."""
    monkeypatch.setenv("HOTSEAT_HOME", str(tmp_path / "home"))
    get_settings.cache_clear()
    yield tmp_path / "home"
    get_settings.cache_clear()


@pytest.fixture(scope="session")
def data():
    """The public recordings, resumes, grades and faces, which are not part of the repository."""
    if not (SHARED / "data").is_dir():
        pytest.skip("the sample data is absent: set HOTSEAT_TEST_DATA")
    return SHARED / "data"
