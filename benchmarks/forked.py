"""The server that `crashes` kills. Importing this module does the slow initialisation once for all forks."""

import gc
import os

import uvicorn

from interview.content.packs import load_packs
from interview.services.container import Services
from interview.services.model_registry import ModelRegistry
from interview.session.manager import SessionManager
from interview.settings import get_settings
from interview.storage.store import open_store
from interview.web.server import create_app

ModelRegistry().assessor.load()  # the embedder and its vectors are cached for the process
load_packs()
gc.freeze()


def run_server(port: int, environment: dict[str, str]) -> None:
    os.environ.update(environment, HOTSEAT_SHARED="1")
    get_settings.cache_clear()
    sessions = SessionManager(Services(open_store()))
    sessions.services.models.assessor.load()
    sessions.services.jobs.scoring.recover()
    uvicorn.run(create_app(sessions, "127.0.0.1"), port=port, log_level="error")
