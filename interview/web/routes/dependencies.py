"""FastAPI dependencies that check the interview in a route's path against the request's owner."""

from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from interview.session.manager import SessionManager
from interview.session.session import InterviewSession
from interview.web.owners import get_owner


async def get_owned_session(interview_id: str, connection: HTTPConnection) -> InterviewSession:
    sessions: SessionManager = connection.app.state.sessions
    return await sessions.get_session(interview_id, get_owner(connection))


async def _get_request_owner(connection: HTTPConnection) -> str:
    """Async, because FastAPI runs any other dependency in a thread."""
    return get_owner(connection)


Owner = Annotated[str, Depends(_get_request_owner)]
OwnedSession = Annotated[InterviewSession, Depends(get_owned_session)]
