"""The "Add a tab" example in docs/architecture.md, pasted into app.py as that page says."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser import harness

INSERTION_COMMENT = "# Add your own tabs and events here"


@pytest.fixture(scope="module")
def server(network, tmp_path_factory):
    manual = (harness.ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    example = re.search(r"## Add a tab\n.*?```python\n(.*?)```", manual, re.DOTALL)[1]
    assert len([line for line in example.splitlines() if line]) <= 10
    home = tmp_path_factory.mktemp("home")
    source = (harness.ROOT / "app.py").read_text(encoding="utf-8")
    app_path = home / "app.py"
    app_path.write_text(source.replace(INSERTION_COMMENT, example + INSERTION_COMMENT), encoding="utf-8")
    import_path = os.pathsep.join([os.environ["PYTHONPATH"], str(harness.ROOT)])
    with harness.launch_server(home, until="/healthz", app_path=app_path, PYTHONPATH=import_path) as instance:
        yield instance


def test_the_example_streams_and_keeps_its_state(open_visitor, server):
    visitor = open_visitor()
    visitor.open_tab("Breathe")
    output = visitor.page.get_by_label("Exercise")
    for expected_count in (1, 2):
        visitor.get_button("Take a breath").click()
        expect(output).to_have_value("Breathe in…")
        expect(output).to_have_value(f"Breaths taken: {expected_count}")
    visitor.open_tab("Interview")
    visitor.start_typed_interview()
    assert "Traceback" not in server.log.read_text()
