"""Adapts an `InterviewSession` to the voice pipeline's delegate interface."""

import asyncio

from interview.domain.errors import Conflict, HotseatError
from interview.domain.interview import Interview
from interview.domain.speech import SpokenAnswer, TurnMetrics
from interview.domain.turn import Move
from interview.interviewer.plan import list_vocabulary_hints
from interview.interviewer.writer import select_lead_in
from interview.session.session import InterviewSession, Proposal
from interview.voice.delegate import Activity, TurnContext, Utterance


class SessionPreemptiveReply:
    def __init__(self, session: InterviewSession, proposal: Proposal) -> None:
        self.uses_llm = False
        self._session = session
        self._proposal = proposal

    @property
    def filler(self) -> Utterance | None:
        reply = self._proposal.reply
        return Utterance(select_lead_in(self._proposal.interview), reply.voice) if reply else None

    async def generate_utterance(self, turn_ended: asyncio.Event) -> Utterance | None:
        proposal = await self._session.generate_reply(self._proposal, turn_ended)
        self.uses_llm = proposal is not self._proposal
        self._proposal = proposal
        return Utterance(proposal.reply.text, proposal.reply.voice) if proposal.reply else None

    async def commit(self) -> bool:
        try:
            await self._session.commit_turns(self._proposal)
        except Conflict:
            return False
        except HotseatError as error:
            SessionDelegate(self._session).show_notice(str(error))
            return False
        return True


class SessionDelegate:
    def __init__(self, session: InterviewSession) -> None:
        self._session = session
        self._state = session.state
        self._context_source = session.interview
        self._context = _build_context(session.interview)

    @property
    def context(self) -> TurnContext:
        """Read for every audio frame, so it is rebuilt only when the interview has changed."""
        if self._context_source is not self._session.interview:
            self._context_source = self._session.interview
            self._context = _build_context(self._session.interview)
        return self._context

    async def prepare_reply(self, answer: SpokenAnswer) -> SessionPreemptiveReply:
        proposal = await self._session.propose_turns(answer.text, answer.delivery, rambling=answer.rambling)
        return SessionPreemptiveReply(self._session, proposal)

    async def prepare_silence_prompt(self) -> SessionPreemptiveReply:
        proposal = await self._session.propose_silence_prompt()
        return SessionPreemptiveReply(self._session, proposal)

    async def mark_reply_unheard(self) -> None:
        await self._session.mark_unheard()

    async def amend_answer(self, answer: SpokenAnswer) -> None:
        await self._session.amend_answer(answer)

    async def save_partial_answer(self, answer: SpokenAnswer) -> None:
        await self._session.save_partial_answer(answer)

    def update_transcript(self, text: str) -> None:
        if text:  # after a commit, the session prefetches the next question itself
            self._session.prefetch_answer(text)
        self._state.caption = text
        self._state.notify_watchers()

    def record_metrics(self, metrics: TurnMetrics) -> None:
        self._state.turn_metrics.append(metrics)
        self._state.notify_watchers()

    def show_activity(self, activity: Activity, candidate_speaking: bool) -> None:
        self._state.activity = activity
        self._state.candidate_speaking = candidate_speaking
        self._state.notify_watchers()

    def show_notice(self, message: str) -> None:
        self._state.notice = message
        self._state.notify_watchers()


def _build_context(interview: Interview) -> TurnContext:
    last_turn = interview.last_interviewer_turn
    return TurnContext(
        question=last_turn.text,
        is_coding=interview.is_coding,
        is_thinking=last_turn.move is Move.WAIT,
        has_ended=interview.ended,
        terms=list_vocabulary_hints(interview),
    )
