"""The routes behind the forms of the report, the coach and History."""

import pytest

from tests.hosting import ANSWER, post_interview


@pytest.fixture
def ended_interview(create_client):
    """Return a client, and the id of an interview that it has ended."""
    client = create_client()
    path = post_interview(client, role="Nurse")
    client.post(f"{path}/answers", json={"text": ANSWER})
    return client, client.post(f"{path}/end").json()["id"]


def test_an_invalid_form_is_refused_with_its_cause(ended_interview):
    client, interview_id = ended_interview
    for path, body, expected_detail in (
        (f"report/{interview_id}", '{"do": "shred", "turn": 1}', "do: "),
        (f"report/{interview_id}", '{"do": "correct", "turn": 1, "text": "\\ud83d"}', "text: "),
        (f"coach/{interview_id}", '{"text": "Why?", "context": "{"}', "JSON"),
        ("history", '{"do": "list", "role": "\\ud83d"}', "role: "),
        ("history", '{"do": "compare", "ids": []}', "from 2 to 8"),
    ):
        headers = {"Content-Type": "application/json"}
        response = client.post(f"/hotseat/views/{path}", content=body, headers=headers)
        assert (response.status_code, expected_detail in response.json()["detail"]) == (422, True), body
