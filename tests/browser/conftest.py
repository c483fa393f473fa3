"""Each module gets one network, server and browser. Override a fixture to change one."""

import pytest
from filelock import FileLock

from tests.browser import harness, speech
from tests.browser.visitor import Visitor


@pytest.fixture(scope="session")
def models(tmp_path_factory, testrun_uid):
    """The first xdist worker downloads the models, and the others wait for it."""
    marker_path = tmp_path_factory.getbasetemp().parent / f"models-{testrun_uid}"
    with FileLock(f"{marker_path}.lock"):
        if not marker_path.exists():
            harness.fetch_models()
            marker_path.touch()
    speech.load_candidate_tts()


@pytest.fixture(scope="module")
def network(models):
    with harness.isolate_network():
        yield


@pytest.fixture(scope="module")
def server(network, tmp_path_factory):
    with harness.launch_server(tmp_path_factory.mktemp("home")) as instance:
        yield instance


@pytest.fixture(scope="module")
def browser(network):
    with harness.launch_chromium() as instance:
        yield instance


@pytest.fixture
def open_visitor(browser, server):
    """Return a function that opens the page in a new browser context, with its own cookies."""
    visitors = []

    def open_page(url=server.url, **options):
        visitors.append(Visitor(browser, url, **options))
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
