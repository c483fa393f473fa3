"""The local models, loaded in the background so that the page need not wait for them."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from interview.assessment.assessor import Assessor, load_assessor
from interview.coding import runner
from interview.domain.errors import HotseatError, Unavailable
from interview.expression.model import load_landmarker
from interview.interviewer.retrieval import embed_misconceptions, embed_subjects
from interview.providers.stt.whisper import load_stt
from interview.providers.tts.piper import load_tts

RETRY_DELAY_SECONDS = 15
POLL_INTERVAL_SECONDS = 0.02

Model = TypeVar("Model")
log = logging.getLogger(__name__)


class LazyModel(Generic[Model]):
    def __init__(self, name: str, load: Callable[[], Model]) -> None:
        self.name = name
        self.error = ""
        self.ready = False
        self._load = load
        self._value: Model
        self._load_lock = threading.Lock()
        self._failed_at: float | None = None

    def load(self) -> Model:
        """Block until loaded. A failure raises `Unavailable` and sets `error`, until the retry delay ends."""
        if self.ready:
            return self._value
        with self._load_lock:
            if not self.ready and self._can_retry():
                try:
                    self._value = self._load()
                except Exception as error:  # typed interviews must survive any error from a model runtime
                    is_user_message = isinstance(error, HotseatError)
                    self.error = (
                        str(error) if is_user_message else f"The {self.name} could not be loaded: {error}"
                    )
                    self._failed_at = time.monotonic()
                else:
                    self.ready, self.error = True, ""
        if not self.ready:
            raise Unavailable(self.error)
        return self._value

    def load_or_log(self) -> None:
        try:
            self.load()
        except Unavailable as error:
            log.error("%s", error)

    def start_loading(self) -> None:
        if not self.ready and self._can_retry() and not self._load_lock.locked():
            threading.Thread(target=self.load_or_log, name=f"load {self.name}", daemon=True).start()

    async def get(self) -> Model:
        while not self.ready:
            if not self._can_retry():
                raise Unavailable(self.error)
            self.start_loading()
            await asyncio.sleep(POLL_INTERVAL_SECONDS)
        return self._value

    def _can_retry(self) -> bool:
        return self._failed_at is None or time.monotonic() - self._failed_at > RETRY_DELAY_SECONDS


class ModelRegistry:
    def __init__(self) -> None:
        self.tts = LazyModel("voice", load_tts)
        self.stt = LazyModel("speech recogniser", load_stt)
        self.assessor = LazyModel("answer analyzer", self._load_assessor)
        self.sandbox = LazyModel("code sandbox", runner.prepare_sandbox)
        self.face = LazyModel("face model", load_landmarker)  # loaded when a camera or a file first needs it
        self.required: list[LazyModel[Any]] = [self.tts, self.stt, self.assessor]
        self._startup_lock = threading.Lock()

    def load_all(self) -> None:
        """Load one at a time, since they share two cores with the page that is opening."""
        with self._startup_lock:
            for model in (self.tts, self.stt, self.sandbox):
                model.load_or_log()
        self.assessor.load_or_log()

    def get_assessor(self) -> Assessor:
        """Return the assessor without blocking. It has no analyzer until that is loaded."""
        if self.assessor.ready:
            return self.assessor.load()
        self.assessor.start_loading()
        return Assessor()

    def _load_assessor(self) -> Assessor:
        with self._startup_lock:  # the largest download waits for the speech models
            pass
        assessor = load_assessor()
        if assessor.embedder:  # otherwise the first turn would compute these embeddings
            embed_subjects(assessor.embedder)
            embed_misconceptions(assessor.embedder)
        return assessor

    def get_missing_models(self) -> dict[str, str]:
        """Return "loading", or the error, for each required model that is not ready."""
        for model in self.required:
            if model.error:
                model.start_loading()
        return {model.name: model.error or "loading" for model in self.required if not model.ready}
