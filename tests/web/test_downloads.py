import pytest

from tests.hosting import ANSWER, post_interview


@pytest.mark.parametrize(
    ("suffix", "expected_prefix"), [("pdf", b"%PDF"), ("md", b"# Interview"), ("json", b"{")]
)
def test_a_report_downloads_for_its_owner_only_once_it_has_ended(create_client, suffix, expected_prefix):
    owner, other_client = create_client(), create_client()
    interview = post_interview(owner, role="Nurse")
    download_path = f"/hotseat/reports/{interview.rsplit('/', 1)[1]}.{suffix}"
    owner.post(f"{interview}/answers", json={"text": ANSWER})
    assert owner.get(download_path).status_code == 409
    owner.post(f"{interview}/end")
    download = owner.get(download_path)
    assert download.content.startswith(expected_prefix)
    assert download.headers["content-disposition"].startswith("attachment")
    assert other_client.get(download_path).status_code == 404


def test_navigating_to_a_deleted_report_shows_a_page(create_client):
    client = create_client()
    interview_url = post_interview(client)
    client.delete(interview_url)
    headers = {"Accept": "text/html"}
    response = client.get(f"/hotseat/reports/{interview_url.rsplit('/', 1)[1]}.pdf", headers=headers)
    assert (response.status_code, response.headers["content-type"]) == (404, "text/html; charset=utf-8")
    assert "no such interview" in response.text
    assert "detail" in client.get(interview_url, headers=headers).json()


def test_the_history_export_holds_only_the_owners_interviews(create_client):
    owner, other_client = create_client(), create_client()
    post_interview(owner, role="Nurse")
    assert [export["setup"]["role"] for export in owner.get("/hotseat/history.json").json()] == ["Nurse"]
    assert other_client.get("/hotseat/history.json").json() == []
