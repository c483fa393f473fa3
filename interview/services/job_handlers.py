"""Background job handlers. Each takes ids, loads its input from the store, and is idempotent."""

import asyncio
import logging
from contextlib import suppress

from interview.assessment.assessor import Assessor
from interview.assessment.llm_grader import assess_turn_with_llm
from interview.domain.errors import HotseatError, NotFound
from interview.domain.interview import Interview
from interview.resume.reader import read_resume
from interview.services.credentials import CredentialManager
from interview.services.scoring import refresh_report
from interview.simulation.audit import run_audit
from interview.storage.store import Store
from interview.storage.uploads import UploadStatus

log = logging.getLogger(__name__)


class JobHandlers:
    """Blocking handlers. Each is named after its job kind, which is a stored name.

    A job for a deleted interview or upload does nothing.
    """

    def __init__(self, store: Store, credentials: CredentialManager) -> None:
        self._store = store
        self._credentials = credentials

    def score(self, interview_id: str, index: int) -> None:
        """Replace an answer's built-in assessment with a language model's."""
        with suppress(NotFound):
            interview = self._load_interview(interview_id)
            owner = self._store.get_owner(interview_id)
            llm = self._credentials.get_llm(owner, "scoring")
            assessment = asyncio.run(assess_turn_with_llm(llm, interview, index)) if llm else None
            # An assessment covers the earlier answers too, and one may have been corrected meanwhile.
            current_texts = _get_texts(self._load_interview(interview_id), index)
            if assessment and current_texts == _get_texts(interview, index):
                self._store.set_assessment(interview_id, index, interview.turns[index].text, assessment)
            if self._load_interview(interview_id).ended:
                refresh_report(self._store, interview_id)

    def read_scan(self, upload_id: str) -> None:
        uploads = self._store.uploads
        try:
            owner, filename, data = uploads.load_pending_file(upload_id)
        except NotFound:
            return

        def report_progress(stage: str, ratio: float) -> None:
            uploads.update_status(upload_id, UploadStatus(filename=filename, stage=stage, share=ratio))

        try:
            llm = self._credentials.get_llm(owner, "scoring")
            status = UploadStatus(resume=read_resume(data, filename, report_progress, llm))
        except HotseatError as error:
            status = UploadStatus(error=str(error))
        except Exception:  # on any error, the file must be deleted and the failure reported
            log.exception("Parsing the scan failed: upload_id=%s", upload_id)
            status = UploadStatus(error="The scan could not be read. Upload it again, or paste its text.")
        uploads.update_status(upload_id, status)

    def audit(self, upload_id: str) -> None:
        status = self._store.uploads.load_status(upload_id)
        if status and status.resume:
            result = run_audit(Assessor(), status.resume)
            self._store.uploads.clear_resume(upload_id, audit=result.model_dump_json())
            if result.faults:
                log.warning("The audit of upload %s lists %d faults.", upload_id, len(result.faults))

    def _load_interview(self, interview_id: str) -> Interview:
        return self._store.load(interview_id, self._store.get_owner(interview_id))


def _get_texts(interview: Interview, index: int) -> list[str]:
    return [turn.text for turn in interview.turns[: index + 1]]
