"""Canaille, a real OpenID Connect provider, on loopback."""

import threading
import warnings
from contextlib import contextmanager

from canaille import create_app
from canaille.backends import Backend
from joserfc.jwk import RSAKey
from pytest_iam import Server


class Provider(Server):
    def register(self, app_url, scopes):
        with self.app.app_context():
            client = self.models.Client(
                client_id="hotseat",
                client_secret="secret",
                client_name="Hotseat",
                redirect_uris=[f"{app_url}/signin/callback"],
                grant_types=["authorization_code"],
                response_types=["code"],
                scope=list(scopes),
                token_endpoint_auth_method="client_secret_basic",
            )
            self.backend.save(client)
            self.backend.update(client, audience=[client])
            self.backend.save(client)

    def log_in_user(self, name):
        """Treat the next request as authenticated by the user `name`."""
        with self.app.app_context():
            # Its in-memory database can confuse a client's new code with one that was never redeemed.
            for code in self.backend.query(self.models.AuthorizationCode):
                self.backend.delete(code)
            user = self.backend.get(self.models.User, user_name=name)
        self.login(user or self.random_user(user_name=name, display_name=name))


@contextmanager
def serve_canaille(port, app_url, scopes=("openid", "profile")):
    key = RSAKey.generate_key(auto_kid=True)
    settings = {
        "TESTING": True,
        "SECRET_KEY": "test",
        "WTF_CSRF_ENABLED": False,
        "PREFERRED_URL_SCHEME": "http",
        "SERVER_NAME": f"localhost:{port}",
        "CANAILLE": {
            "DATABASE": "memory",
            "JAVASCRIPT": False,
            "LOGGING": {"version": 1, "disable_existing_loggers": False},
            "ACL": {"DEFAULT": {"PERMISSIONS": ["use_oidc"]}},
        },
        "CANAILLE_OIDC": {"ACTIVE_JWKS": [key.as_dict(private=True)]},
    }
    with warnings.catch_warnings(action="ignore"):  # Canaille's, about Authlib
        provider = Provider(create_app(config=settings, env_file=None), port, Backend.instance)
    provider.register(app_url, scopes)
    threading.Thread(target=provider.httpd.serve_forever, daemon=True).start()
    try:
        yield provider
    finally:
        provider.httpd.shutdown()
