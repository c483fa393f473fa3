import httpx
import pytest

from tests.hosting import post_interview
from tests.sign_in import serve_canaille


@pytest.fixture(scope="module")
def sign_in_provider(http_server, provider_port):
    with serve_canaille(provider_port, http_server.url) as provider:
        yield provider


@pytest.fixture
def authorize(sign_in_provider):
    def answer_consent_form(client, user_name, answer="accept"):
        """Start a sign-in, send `answer` to the provider's consent form, and return the callback URL."""
        authorization_url = client.get("/signin").headers["location"]
        assert "code_challenge_method=S256" in authorization_url
        sign_in_provider.log_in_user(user_name)
        return httpx.post(authorization_url, data={"answer": answer}, trust_env=False).headers["location"]

    return answer_consent_form


@pytest.fixture
def sign_in(authorize):
    def complete_sign_in(client, user_name):
        assert client.get(authorize(client, user_name)).headers["location"] == "/"

    return complete_sign_in


def test_history_follows_a_person_and_nobody_else(create_client, sign_in):
    laptop, phone, other_client, old_cookie_client = (
        create_client(),
        create_client(),
        create_client(),
        create_client(),
    )
    url = post_interview(laptop)
    old_cookie_client.cookies = laptop.cookies
    sign_in(laptop, "ann")
    sign_in(phone, "ann")
    sign_in(other_client, "bob")
    clients = (old_cookie_client, laptop, phone, other_client)
    assert [client.get(url).status_code for client in clients] == [404, 200, 200, 404]

    laptop.post("/signout")
    assert [client.get(url).status_code for client in (laptop, phone)] == [404, 200]
    sign_in(phone, "bob")
    assert [client.get(url).status_code for client in (phone, other_client)] == [404, 404]


def test_a_sign_in_that_is_refused_or_was_begun_elsewhere_changes_nothing(create_client, authorize, sign_in):
    ann, bob, account = create_client(), create_client(), create_client()
    url = post_interview(ann)
    for callback in (authorize(ann, "carl", "deny"), authorize(bob, "carl"), "/signin/callback"):
        response = ann.get(callback)
        assert (response.status_code, "You are not signed in" in response.text) == (400, True)
    sign_in(account, "carl")
    assert (ann.get(url).status_code, account.get(url).status_code) == (200, 404)


def test_abandoned_attempts_do_not_grow_the_cookie(create_client):
    ann = create_client()
    for _ in range(12):
        ann.get("/signin")
    assert len(ann.cookies["hotseat"]) < 1000
