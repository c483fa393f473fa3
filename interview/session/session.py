"""An interview in progress: each exchange is drafted, stored, and only then shown."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from typing import Protocol

from interview.analysis.deadline import Deadline
from interview.domain.code import CODE_CONFLICT_MESSAGE, Code, Submission, check_code_size
from interview.domain.errors import BadInput, Conflict, HotseatError, Unavailable
from interview.domain.interview import MAX_ANSWER_CHARACTERS, Interview, validate_answer
from interview.domain.speech import Delivery, SpokenAnswer
from interview.domain.turn import Move, Turn
from interview.executors import BoundedExecutor, prefetch_executor, scoring_executor, turn_executor
from interview.interviewer.engine import Cues, Exchange, Interviewer
from interview.interviewer.writer import write_reply
from interview.services.container import Services
from interview.session.clock import Clock
from interview.session.state import SessionState
from interview.voice.delegate import Utterance

# How long a turn waits for the analyzer, in seconds. After that the reply is a neutral question.
SPOKEN_ANALYSIS_TIMEOUT = 3.0
TYPED_ANALYSIS_TIMEOUT = 10.0
UNANSWERED_ANALYSIS_TIMEOUT = 1.0  # for words that get no reply; the scoring queue reads what is left
LATE_ANALYSIS_NOTICE = (
    "The answer analyzer ran out of time, so this question is a neutral one. Your answer is still scored."
)
_UNFINISHED_WORD = re.compile(r"(?<![\w'’-])[\w'’-]+\Z")


@dataclass(frozen=True)
class Proposal:
    """Uncommitted turns. They can be stored only while `interview` has no newer turn."""

    interview: Interview
    answer: Turn | None
    reply: Turn | None
    alternative: Turn | None = None  # the other move that a language model may choose
    is_late: bool = False  # the analyzer missed its deadline


class VoiceCall(Protocol):
    """The part of the voice pipeline that a session uses."""

    def play_utterance(self, utterance: Utterance) -> None: ...

    def record_typing(self) -> None: ...

    def commit_speech(self) -> AbstractAsyncContextManager[SpokenAnswer | None]: ...


class InterviewSession:
    """Use it only on the event loop. Models and the database are called in threads."""

    def __init__(
        self,
        interview: Interview,
        revision: int,
        owner: str,
        services: Services,
        close_cameras: Callable[[str], Awaitable[None]],
    ) -> None:
        """`close_cameras` takes the interview's id, and stores its last signals."""
        self.interview = interview
        self.owner = owner
        self.clock = Clock(interview.elapsed)
        self.state = SessionState()
        self.call: VoiceCall | None = None
        self.revision = revision
        self.submission_lock = asyncio.Lock()
        self.typed_analysis_timeout = TYPED_ANALYSIS_TIMEOUT
        self._prefetch_future: Future[None] | None = None
        self._services = services
        self._close_cameras = close_cameras
        self._store = services.store
        self._write_lock = asyncio.Lock()
        self._answer_lock = asyncio.Lock()
        self._report_lock = asyncio.Lock()
        self._report_task: asyncio.Task[None] | None = None

    async def submit_answer(
        self, text: str, submission: Submission | None = None, idempotency_key: str = ""
    ) -> None:
        """Store a typed or submitted turn and its reply. Words that were being spoken precede `text`.

        A call that repeats the `idempotency_key` of a stored turn stores nothing.
        """
        text = validate_answer(text)
        async with self._answer_lock:
            if not self._is_duplicate(text, idempotency_key):
                try:
                    await self._store_exchange(text, submission, idempotency_key)
                except Conflict:
                    await self.refresh()  # another server may have stored the same request
                    if not self._is_duplicate(text, idempotency_key):
                        raise
            if self._report_task:
                await asyncio.shield(self._report_task)

    def preview_answer(self, text: str) -> None:
        """Prefetch the unsent `text` of the answer box, except for a last word that may be unfinished."""
        if len(text) > MAX_ANSWER_CHARACTERS:
            raise BadInput(f"text has {len(text):,} characters; the limit is {MAX_ANSWER_CHARACTERS:,}.")
        self.prefetch_answer(_UNFINISHED_WORD.sub("", text))

    def prefetch_answer(self, text: str) -> None:
        """Have the analyzer start on `text`, the answer so far. Does not block, and stores nothing."""
        interviewer = Interviewer(self._services.models.get_assessor())
        if self.interview.ended or interviewer.assessor.analyzer is None:
            return
        if self._prefetch_future:
            self._prefetch_future.cancel()
        with suppress(Unavailable):  # with a full queue, the turn reads these words itself
            self._prefetch_future = prefetch_executor.submit(
                interviewer.prefetch, self.interview.id, self.interview, text
            )

    def find_answer(self, idempotency_key: str) -> Turn | None:
        """Return the stored turn that has `idempotency_key`. An empty key matches none."""
        if not idempotency_key:
            return None
        return next((turn for turn in self.interview.turns if turn.idempotency_key == idempotency_key), None)

    def _is_duplicate(self, text: str, idempotency_key: str) -> bool:
        stored = self.find_answer(idempotency_key)
        # The stored text may start with spoken words, or have been corrected since.
        if stored and not (stored.original or stored.text).endswith(text):
            raise BadInput("This idempotency key belongs to a different answer. Use a new key for each.")
        return stored is not None

    async def _store_exchange(self, text: str, submission: Submission | None, idempotency_key: str) -> None:
        if self.interview.ended:
            raise Conflict("This interview has ended.")
        async with self._commit_speech() as spoken:
            text = f"{spoken.text} {text}" if spoken else text
            proposal = await self.propose_turns(text, submission=submission, idempotency_key=idempotency_key)
            proposal = await self.generate_reply(proposal)
            await self.commit_turns(proposal)
        if self.call and proposal.reply:
            self.call.play_utterance(Utterance(proposal.reply.text, proposal.reply.voice))

    async def propose_turns(
        self,
        text: str,
        delivery: Delivery | None = None,
        submission: Submission | None = None,
        rambling: bool = False,
        idempotency_key: str = "",
    ) -> Proposal:
        """Draft the answer's turn and its reply. Cancelling this stops the analyzer's work on it."""
        interviewer = Interviewer(self._services.models.get_assessor())
        interview = self._get_snapshot()
        answer = Turn(
            speaker="candidate",
            text=text,
            at=interview.elapsed,
            delivery=delivery,
            submission=submission,
            idempotency_key=idempotency_key,
        )
        timeout = SPOKEN_ANALYSIS_TIMEOUT if delivery else self.typed_analysis_timeout
        with _open_deadline(timeout) as deadline:
            cues = Cues(rambling=rambling, strained=self.state.strained, deadline=deadline)
            exchange = await _select_executor(interviewer).run(interviewer.respond, interview, answer, cues)
            is_late = deadline.has_expired and interviewer.assessor.analyzer is not None
        return Proposal(interview, exchange.answer, exchange.reply, exchange.alternative, is_late)

    async def propose_silence_prompt(self) -> Proposal:
        interviewer = Interviewer(self._services.models.get_assessor())
        interview = self._get_snapshot()
        prompt = await scoring_executor.run(interviewer.prompt, interview)
        return Proposal(interview, None, prompt)

    async def generate_reply(self, proposal: Proposal, turn_ended: asyncio.Event | None = None) -> Proposal:
        """Have the owner's LLM, if any, write the reply. Its timeout starts when `turn_ended` is set."""
        if not (proposal.answer and proposal.reply):
            return proposal
        llm = await self._services.get_llm(self.owner)
        if llm is None:
            return proposal
        exchange = Exchange(proposal.answer, proposal.reply, proposal.alternative)
        reply = await write_reply(llm, proposal.interview, exchange, turn_ended)
        return replace(proposal, reply=reply)

    async def commit_turns(self, proposal: Proposal) -> None:
        # A barge-in cancels the caller. Shielding keeps this session consistent with the database.
        await asyncio.shield(self._store_turns(proposal))

    async def _store_turns(self, proposal: Proposal) -> None:
        interview_id = self.interview.id
        start_index = len(proposal.interview.turns)
        async with self._write_lock:
            elapsed = self.clock.read()
            proposed_turns = filter(None, (proposal.answer, proposal.reply))
            turns = [turn.model_copy(update={"at": elapsed}) for turn in proposed_turns]
            if not turns:
                return
            await self._write_revision(
                lambda: self._store.append_turns(interview_id, start_index, turns, elapsed)
            )
            ended = turns[-1].move is Move.WRAP_UP
            if ended:
                self.clock.stop()
            else:
                self.clock.run()
            is_neutral = proposal.is_late and turns[-1].move is Move.FOLLOW_UP and not turns[-1].draft
            self.state.notice = LATE_ANALYSIS_NOTICE if is_neutral else ""
            self._update_interview(turns=(*self.interview.turns, *turns), elapsed=elapsed, ended=ended)
        if proposal.reply:
            self._services.credentials.record_turn(self.owner, proposal.reply)
        self.prefetch_answer("")  # the question is read while it is spoken
        if ended:  # the report is built while the closing line plays
            self._report_task = asyncio.create_task(self._try_update_report())
        if proposal.answer and proposal.answer.assessment:
            self._services.schedule_scoring(interview_id, start_index)

    async def save_partial_answer(self, spoken: SpokenAnswer) -> None:
        """Store words that will get no reply."""
        if not self.interview.ended:
            await self._store_without_reply(
                Turn(speaker="candidate", text=spoken.text, delivery=spoken.delivery)
            )

    async def _store_without_reply(self, answer: Turn) -> None:
        interview = self._get_snapshot()
        answer = await self._read_answer(interview, answer)
        await self.commit_turns(Proposal(interview, answer, None))

    async def _read_answer(self, interview: Interview, answer: Turn) -> Turn:
        interviewer = Interviewer(self._services.models.get_assessor())
        with _open_deadline(UNANSWERED_ANALYSIS_TIMEOUT) as deadline:
            return await _select_executor(interviewer).run(
                interviewer.read_answer, interview, answer, deadline
            )

    async def amend_answer(self, spoken: SpokenAnswer) -> None:
        """Replace the last spoken answer with `spoken`, which continued after that was stored."""
        async with self._write_lock:
            index = max(index for index, turn in enumerate(self.interview.turns) if turn.delivery)
            earlier = self.interview.model_copy(update={"turns": self.interview.turns[:index]})
            fields = {"text": spoken.text, "delivery": spoken.delivery}
            answer = self.interview.turns[index].model_copy(update=fields)
            answer = await self._read_answer(earlier, answer)
            await self._replace_turn(index, answer)
        if answer.assessment:
            self._services.schedule_scoring(self.interview.id, index)
        if self.interview.ended:
            await self._update_report(force=True)

    async def mark_unheard(self) -> None:
        """Mark the last reply as interrupted before its question. The opening turn is never marked."""
        async with self._write_lock:
            index = len(self.interview.turns) - 1
            last_turn = self.interview.turns[index]
            if last_turn.speaker == "interviewer" and index > 0 and not self.interview.ended:
                await self._replace_turn(index, last_turn.model_copy(update={"heard": False}))

    async def save_code(self, code: Code) -> Code:
        """Store `code`, an edit of revision `code.revision`, and return it with its new revision.

        Raises `Conflict` if a later revision is stored, so that a stale tab overwrites nothing.
        """
        check_code_size(code)
        if self.call:
            self.call.record_typing()
        async with self._write_lock:
            stored = self.interview.code
            if (code.source, code.language) == (stored.source, stored.language):
                return stored
            if self.interview.ended:
                raise Conflict("This interview has ended.")
            if code.revision != stored.revision:
                raise Conflict(CODE_CONFLICT_MESSAGE)
            revised = code.model_copy(update={"revision": stored.revision + 1})
            await self._write_revision(lambda: self._store.save_code(self.interview.id, revised))
            self._update_interview(code=revised)
            return revised

    async def end(
        self, unsent_text: str = "", idempotency_key: str = "", wait_for_scores: bool = True
    ) -> None:
        """End the interview, after storing any spoken words and `unsent_text` with no reply.

        Without `wait_for_scores` the report may be provisional, and is completed in the background.
        """
        text = validate_answer(unsent_text) if unsent_text.strip() else ""
        async with self._answer_lock:
            async with self._commit_speech() as spoken:
                if spoken:
                    await self.save_partial_answer(spoken)
            if text and not self.interview.ended and not self._is_duplicate(text, idempotency_key):
                await self._store_without_reply(
                    Turn(speaker="candidate", text=text, idempotency_key=idempotency_key)
                )
            await self._mark_ended()
            await self._update_report()
        if wait_for_scores:
            await self._services.wait_for_scores(self.interview.id)
            await self.refresh()

    async def record_heartbeat(self) -> None:
        """Keep the clock running, and refresh. An open page calls this every few seconds."""
        if not self.interview.ended:
            self.clock.run()
            await asyncio.to_thread(self._store.save_clock, self.interview.id, self.clock.read())
        await self.refresh()

    async def pause_if_unwatched(self) -> None:
        if not self.state.is_watched and not self.interview.ended:
            self.clock.stop()
            await asyncio.to_thread(self._store.save_clock, self.interview.id, self.clock.read())

    async def refresh(self) -> None:
        """Reload the interview if a job or another server has changed it."""
        async with self._write_lock:
            revision = await asyncio.to_thread(self._store.get_revision, self.interview.id)
            if revision != self.revision:
                self.interview = await asyncio.to_thread(self._store.load, self.interview.id, self.owner)
                self.revision = revision
                if self.interview.elapsed > self.clock.read():
                    self.clock = Clock(self.interview.elapsed)
                self.state.notify_watchers()

    def _commit_speech(self) -> AbstractAsyncContextManager[SpokenAnswer | None]:
        """Yield the call's uncommitted speech, which stays uncommitted if the block raises."""
        return self.call.commit_speech() if self.call else nullcontext()

    async def _replace_turn(self, index: int, turn: Turn) -> None:
        await self._write_revision(lambda: self._store.replace_turn(self.interview.id, index, turn))
        self._update_interview(turns=self.interview.replace_turn(index, turn).turns)

    async def _mark_ended(self) -> None:
        async with self._write_lock:
            if not self.interview.ended:
                elapsed = self.clock.read()
                await self._write_revision(lambda: self._store.end(self.interview.id, elapsed))
                self.clock.stop()
                self._update_interview(ended=True, elapsed=elapsed)

    async def _update_report(self, force: bool = False) -> None:
        async with self._report_lock:
            if force or not self.interview.is_scored:
                await self._close_cameras(self.interview.id)
                await self._services.update_report(self.interview.id)
                await self.refresh()

    async def _try_update_report(self) -> None:
        with suppress(HotseatError):  # the next request for the report builds it again
            await self._update_report()

    async def _write_revision(self, write: Callable[[], object]) -> None:
        await asyncio.to_thread(write)
        self.revision += 1

    def _get_snapshot(self) -> Interview:
        return self.interview.model_copy(update={"elapsed": self.clock.read()})

    def _update_interview(self, **fields: object) -> None:
        self.interview = self.interview.model_copy(update=fields)
        self.state.notify_watchers()


@contextmanager
def _open_deadline(timeout: float) -> Iterator[Deadline]:
    """Yield a deadline that also expires on exit, so that a cancelled caller frees the analyzer."""
    deadline = Deadline(timeout)
    try:
        yield deadline
    finally:
        deadline.expire()


def _select_executor(interviewer: Interviewer) -> BoundedExecutor:
    """Without the analyzer a turn is pure Python, for which many threads would only delay the event loop."""
    return turn_executor if interviewer.assessor.analyzer else scoring_executor
