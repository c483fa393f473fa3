"""The process's services, and the operations that span several of them."""

import asyncio
import threading

from interview.executors import scoring_executor
from interview.providers.llm.base import LLM
from interview.services.credentials import CredentialManager
from interview.services.job_scheduler import JobScheduler
from interview.services.model_registry import ModelRegistry
from interview.services.scoring import refresh_report
from interview.storage.store import Store


class Services:
    """No method checks who owns an interview: `SessionManager` does."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.models = ModelRegistry()
        self.credentials = CredentialManager(store)
        self.jobs = JobScheduler(store, self.credentials, self.models)

    def start_loading_models(self) -> None:
        """Load the models in a thread, and then score what an earlier process left pending."""

        def load_models() -> None:
            self.models.load_all()
            self.jobs.scoring.recover()

        threading.Thread(target=load_models, name="load models", daemon=True).start()

    async def get_llm(self, owner: str) -> LLM | None:
        """Return the language model that words the turns of `owner`, if there is one."""
        return await asyncio.to_thread(self.credentials.get_llm, owner, "conversation")

    def schedule_scoring(self, interview_id: str, index: int) -> None:
        """Queue the built-in assessment of the answer at `index`, and a language model's if there is one."""
        self.jobs.scoring.submit(interview_id)
        self.jobs.schedule_llm_scoring(interview_id, index)

    async def update_report(self, interview_id: str) -> None:
        """Store the report at once. The scoring queue updates it as it completes each pending answer."""
        await scoring_executor.run(refresh_report, self.store, interview_id)
        self.jobs.scoring.submit(interview_id, is_urgent=True)

    async def wait_for_scores(self, interview_id: str) -> None:
        """Return once no answer is pending, or once the analyzer has proved unavailable."""
        finished = self.jobs.scoring.submit(interview_id, is_urgent=True)
        await asyncio.shield(asyncio.wrap_future(finished))  # other requests may share it
