import re

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.hosting import ANSWER, RESUME, poll_until, post_interview


def test_an_interview_from_start_to_deletion(create_client):
    ann = create_client()
    url = post_interview(
        ann, role="Nurse", level="Senior", kind="behavioral", questions=3, resume_text=RESUME
    )
    (opening,) = ann.get(url).json()["turns"]
    assert opening["move"] == "open"
    assert ann.get(f"{url}/report").status_code == 409

    turns = ann.post(f"{url}/answers", json={"text": ANSWER}).json()["turns"]
    assert [turn["speaker"] for turn in turns] == ["interviewer", "candidate", "interviewer"]
    assert turns[1]["text"] == ANSWER

    ended = ann.post(f"{url}/end").json()
    assert ended == ann.post(f"{url}/end").json()
    assert ann.get(f"{url}/report").json() == ended["report"]
    assert ann.post(f"{url}/answers", json={"text": ANSWER}).status_code == 409
    assert [(row["id"], row["level"]) for row in ann.get("/api/interviews").json()] == [
        (ended["id"], "senior")
    ]

    assert ann.delete(url).status_code == 204
    assert (ann.get(url).status_code, ann.get("/api/interviews").json()) == (404, [])


def test_every_field_and_the_body_itself_are_optional(create_client):
    assert create_client().post("/api/interviews").status_code == 200
    assert create_client().post("/api/interviews", json={"role": None, "resume_text": " "}).status_code == 200


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("", '{"kind": "quiz"}', "kind: .*behavioral"),
        ("", '{"question": 3}', "question: Extra"),
        ("", '{"questions": 0}', "questions: .*1"),
        ("", "{", "JSON"),
        ("/answers", '{"text": " "}', "empty"),
        ("/answers", '{"text": "\\ud83d"}', "(?i)unicode"),
        ("/answers", f'{{"text": "{"a" * 20_001}"}}', "20000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_an_error_names_the_invalid_field(create_client, path, body, cause):
    ann = create_client()
    url = post_interview(ann) + path if path else "/api/interviews"
    response = ann.post(url, content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 422
    assert re.search(cause, response.json()["detail"])


def test_problems_come_without_their_tests(create_client):
    problem = next(
        problem for problem in create_client().get("/api/problems").json() if problem["id"] == "two-sum"
    )
    assert problem["function"] == "two_sum"
    assert not re.search("hidden|solution|test|large", " ".join(problem))


def test_readiness_names_what_is_missing_until_nothing_is_loading(create_client):
    ann = create_client()

    def is_loading_finished():
        response = ann.get("/readyz")
        assert response.status_code == (503 if response.json()["missing"] else 200)
        return "loading" not in response.json()["missing"].values()

    poll_until(is_loading_finished)
    assert ann.get("/healthz").json() == {"status": "ok"}
    assert not ann.cookies


@pytest.fixture(scope="module")
def api_schema(http_server):
    # A schema cannot say which text parses as a resume, and a model may be missing.
    checks = {
        "positive_data_acceptance": {"expected-statuses": ["2xx", "404", "409", "422", "503"]},
        "negative_data_rejection": {"expected-statuses": ["400", "404", "405", "409", "413", "422", "503"]},
        "not_a_server_error": {"expected-statuses": ["2xx", "4xx", "503"]},
    }
    config = schemathesis.Config.from_dict({"checks": checks})
    return schemathesis.openapi.from_url(f"{http_server.url}/api/openapi.json", config=config)


@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
def test_responses_match_the_schema(api_schema, mode):
    operations = [result.ok() for result in api_schema.get_all_operations()]

    @settings(max_examples=80, suppress_health_check=list(HealthCheck))
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for operation in operations]))
    def validate_case(case):
        case.call_and_validate()

    validate_case()


def test_responses_for_an_existing_interview_match_the_schema(api_schema, local_client):
    path_parameters = {"id": post_interview(local_client, resume_text=RESUME).rpartition("/")[2]}
    authorization = {"Authorization": local_client.headers["Authorization"]}
    steps = [("POST", "/answers"), ("GET", ""), ("POST", "/end"), ("GET", "/report"), ("DELETE", "")]
    for method, path in steps:
        body = {"body": {"text": ANSWER}} if path == "/answers" else {}
        case = api_schema["/api/interviews/{id}" + path][method].Case(path_parameters=path_parameters, **body)
        assert case.call_and_validate(headers=authorization).status_code < 300


def test_a_retry_with_the_same_idempotency_key_stores_nothing_more(create_client):
    client, headers = create_client(), {"Idempotency-Key": "first"}
    (interview_id,) = {client.post("/api/interviews", headers=headers).json()["id"] for _ in range(2)}
    url = f"/api/interviews/{interview_id}/answers"
    first, retry = (client.post(url, json={"text": ANSWER}, headers=headers).json() for _ in range(2))
    assert len(first["turns"]) == 3 and retry["turns"] == first["turns"]
    assert client.post(url, json={"text": "Other text."}, headers=headers).status_code == 422
    assert len(client.post(url, json={"text": ANSWER}, headers={"Idempotency-Key": "2"}).json()["turns"]) == 5
