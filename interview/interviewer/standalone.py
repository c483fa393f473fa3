"""The director's reply to one answer outside an interview, for `hotseat grade --follow-ups`."""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime

from interview.content.wording import load_lines
from interview.domain.interview import Interview
from interview.domain.question import Question
from interview.domain.setup import MAX_NAME_CHARACTERS, Kind, Setup
from interview.domain.turn import Intent, Move, Turn
from interview.interviewer.conversation import ConversationContext
from interview.interviewer.engine import Exchange, Interviewer
from interview.interviewer.meta_replies import build_meta_reply
from interview.interviewer.turns import build_reply_turn

QUESTION_COUNT = 10  # so that the first topic has room for a follow-up
MIN_FRAGMENT_CHARACTERS = 5


def build_single_question_interview(question: Question, role: str) -> Interview:
    kind = Kind.CORE if question.kind == "knowledge" else Kind.BEHAVIORAL
    setup = Setup(role=role[:MAX_NAME_CHARACTERS], kind=kind, questions=QUESTION_COUNT)
    opening = Turn(
        speaker="interviewer",
        text=question.text,
        asks=question.text,
        move=Move.OPEN,
        round=kind.value,
        question=question,
    )
    return Interview(id="", created=datetime.now(UTC), setup=setup, turns=(opening,))


@dataclass
class StandaloneInterviewer:
    """Remembers only the stock lines that it has said, so that they rotate as in an interview."""

    interviewer: Interviewer
    _spoken_fragments: list[str] = field(default_factory=list)  # the least recent first

    def respond_on_topic(self, interview: Interview, text: str) -> Exchange:
        """Return the answer `text`, as read, and the reply that stays on the interview's one question."""
        # The director avoids the lines in an earlier turn's `draft`, and the analyzer never reads it.
        opening = interview.turns[0].model_copy(update={"draft": "\n".join(self._spoken_fragments)})
        interview = interview.replace_turn(0, opening)
        answer = Turn(speaker="candidate", text=text)
        if text:
            exchange = self.interviewer.respond(interview, answer)
            answer, reply = exchange.answer, _select_on_topic_reply(exchange)
        else:
            reply = self.interviewer.prompt(interview)
        if reply is None:  # the director leaves the topic after a skip, a stop or some rejected premises
            context = ConversationContext(interview.with_turns(answer))
            intent = Intent.CLARIFY if answer.intent is Intent.QUESTION else Intent.HINT
            reply = build_reply_turn(context, build_meta_reply(context, intent))
        self._record_stock_lines(reply.text)
        return Exchange(answer, reply)

    def _record_stock_lines(self, text: str) -> None:
        fragments = dict.fromkeys(
            max(re.split(r"\{\w+\}", line), key=len) for lines in load_lines().values() for line in lines
        )
        spoken = [one for one in fragments if len(one) >= MIN_FRAGMENT_CHARACTERS and one in text]
        self._spoken_fragments = [*(one for one in self._spoken_fragments if one not in spoken), *spoken]


def _select_on_topic_reply(exchange: Exchange) -> Turn | None:
    replies = filter(None, (exchange.reply, exchange.alternative))
    return next((reply for reply in replies if reply.move not in (Move.NEW_TOPIC, Move.WRAP_UP)), None)
