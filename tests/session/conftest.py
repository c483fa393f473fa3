import pytest

from interview.services.container import Services
from interview.session.manager import SessionManager
from interview.storage.store import open_store


@pytest.fixture
def sessions():
    sessions = SessionManager(Services(open_store()))
    sessions.services.models.assessor.load()
    return sessions
