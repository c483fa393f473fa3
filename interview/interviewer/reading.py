"""A candidate's turn, read: its intent, its questions, its analysis and its provisional assessment."""

from contextlib import suppress

from interview.analysis.deadline import AnalysisTimeoutError, Deadline
from interview.analysis.prompt import Dialogue
from interview.assessment.assessor import Assessor, assess_provisionally
from interview.assessment.thread import build_answered_thread
from interview.content.wording import compile_pattern
from interview.domain.analysis import AnswerAnalysis, Request
from interview.domain.interview import Interview
from interview.domain.turn import CLOSING_ROUND, CandidateQuestion, Intent, Move, Turn
from interview.interviewer import clarifying, closing, coding, requests
from interview.interviewer.english import extract_stems
from interview.interviewer.intent import (
    MAX_REQUEST_WORDS,
    find_questions,
    has_no_questions,
    match_intent,
    match_question_subject,
)
from interview.interviewer.own_topics import SAMPLE_OPENER_ID
from interview.nlp.sentences import split_sentences

ANSWER_INTENTS = (Intent.ANSWER, Intent.DONT_KNOW)
_ANALYZED_INTENTS = (*ANSWER_INTENTS, Intent.QUESTION, Intent.REPEAT)
_PHRASE_INTENTS = (Intent.CLARIFY, Intent.HINT, Intent.MOMENT, Intent.SKIP)
MAX_PHRASE_WORDS = 10
_FILLER_MOVES = (Move.REPEAT, Move.WAIT, Move.PROMPT)
# A question with any other subject is about the interview, and not about the exercise.
_EXERCISE_SUBJECTS = ("scope", "other", "company", "leave")


def read_turn(assessor: Assessor, interview: Interview, answer: Turn, deadline: Deadline) -> Turn:
    """Return `answer` with every field that follows from its text, as the next turn of `interview`."""
    asked = interview.last_question
    analysis: AnswerAnalysis | None = None
    questions: tuple[CandidateQuestion, ...] = ()
    if answer.submission:
        intent = Intent.ANSWER
    elif asked.round == CLOSING_ROUND:
        intent, questions = closing.read_turn(assessor.embedder, interview.job, answer.text)
    else:
        intent, analysis, questions = _read_text(assessor, interview, answer, deadline)
    revises = _find_revised_thread(interview, answer)
    fields = {"intent": intent, "analysis": analysis, "candidate_questions": questions, "revises": revises}
    answer = answer.model_copy(update={**fields, "round": asked.round, "assessment": None})
    if intent not in ANSWER_INTENTS or (asked.round == CLOSING_ROUND and revises is None):
        return answer
    thread = build_answered_thread(interview.with_turns(answer), len(interview.turns))
    return answer.model_copy(update={"assessment": assess_provisionally(thread, interview.setup.level)})


def build_dialogue(interview: Interview, text: str) -> Dialogue | None:
    """Return None while a coding problem is open, since its tests judge it, and in the closing round."""
    if interview.is_coding or interview.last_question.round == CLOSING_ROUND:
        return None
    extended = interview.with_turns(Turn(speaker="candidate", text=text))
    return build_answered_thread(extended, len(interview.turns)).build_dialogue()


def is_badly_heard(turn: Turn) -> bool:
    return turn.delivery is not None and turn.delivery.badly_heard


def _find_revised_thread(interview: Interview, answer: Turn) -> int | None:
    """Return the start of the problem's thread, for a submission that arrives after it has been left."""
    if not (answer.submission and answer.submission.problem) or interview.is_coding:
        return None
    if answer.submission.code.language == "notes":
        return None
    starts = (thread.start for thread in interview.list_threads() if thread.question.kind == "code")
    return next(
        (start for start in starts if interview.turns[start].problem == answer.submission.problem), None
    )


def _read_text(
    assessor: Assessor, interview: Interview, answer: Turn, deadline: Deadline
) -> tuple[Intent, AnswerAnalysis | None, tuple[CandidateQuestion, ...]]:
    asked, text = interview.last_question, answer.text
    if expected_intent := _match_expected_reply(interview, text):
        return expected_intent, None, ()
    intent = match_intent(
        text, hint_offered=interview.is_coding and interview.last_interviewer_turn.move is Move.PROMPT
    )
    is_exercise = bool(asked.problem or asked.design) and not is_badly_heard(answer)
    is_clarifying_stage = interview.list_threads()[-1].question.invites_questions
    questions: tuple[CandidateQuestion, ...] = ()
    if is_exercise and _may_ask_for_fact(text, intent):
        texts = find_questions(text, is_expected=is_clarifying_stage)
        if intent is Intent.ANSWER and not is_clarifying_stage:  # an earlier question is a rhetorical one
            texts = [question for question in texts if text.rstrip().endswith(question)]
        questions = clarifying.match_facts(assessor.embedder, asked, texts)
    has_fact = any(question.subject for question in questions)
    # A fact is given at once. The background scorer analyses the turn if it is an answer.
    if is_clarifying_stage and (has_fact or (questions and intent is not Intent.CLARIFY)):
        return Intent.ANSWER, None, questions
    if has_fact and (intent is not Intent.ANSWER or interview.is_coding):
        return Intent.QUESTION, None, questions

    intent, analysis = _refine_intent(interview, answer, intent), None
    dialogue = build_dialogue(interview, text)
    # A long turn may open with a fixed phrase and go on to answer.
    is_open = intent in _ANALYZED_INTENTS or (
        intent in _PHRASE_INTENTS and len(text.split()) > MAX_PHRASE_WORDS
    )
    if assessor.analyzer and dialogue and is_open and not is_badly_heard(answer):
        with suppress(AnalysisTimeoutError):
            analysis = assessor.analyzer.analyze(dialogue, deadline)
            intent = requests.infer_intent(analysis, intent)
    previous = next(turn for turn in reversed(interview.turns) if turn.heard)
    if previous.intent is Intent.ANSWER and intent in (Intent.DONT_KNOW, Intent.MOMENT):
        intent = Intent.ANSWER  # "…so, yeah, I don't know" continues the answer before it
    is_about_scenario = requests.get_request(analysis) in (None, Request.SCOPE, Request.COMPANY)
    if is_exercise and intent is Intent.QUESTION and is_about_scenario and _may_ask_for_fact(text, intent):
        questions = questions or clarifying.match_facts(assessor.embedder, asked, [text])
        return Intent.ANSWER if is_clarifying_stage else intent, analysis, questions
    return intent, analysis, questions if has_fact else ()


def _may_ask_for_fact(text: str, intent: Intent) -> bool:
    if intent is Intent.QUESTION:
        return match_question_subject(text) in _EXERCISE_SUBJECTS
    return intent is Intent.ANSWER


def _match_expected_reply(interview: Interview, text: str) -> Intent | None:
    """Return the intent of a short reply that only the interviewer's last line makes possible."""
    asked = interview.last_question
    spoken_turns = (turn for turn in reversed(interview.turns) if turn.move and turn.heard)
    line_ids = next(turn for turn in spoken_turns if turn.move not in _FILLER_MOVES).line_ids
    if len(text.split()) > MAX_REQUEST_WORDS:
        return None
    is_sample_opener = asked.question is not None and asked.question.id == SAMPLE_OPENER_ID
    if is_sample_opener and compile_pattern("choosing_sample").search(text):
        return Intent.USE_SAMPLE
    if clarifying.INVITATION_ID in line_ids and has_no_questions(text) and not find_questions(text):
        return Intent.NO_QUESTIONS
    is_statement = "?" not in text and len(split_sentences(text)) <= 2
    if clarifying.ASSUME_ID in line_ids and is_statement and compile_pattern("assumption").search(text):
        return Intent.ASSUMPTION
    return None


def _refine_intent(interview: Interview, answer: Turn, intent: Intent) -> Intent:
    """Return `intent`, corrected for thinking aloud and for a request to define a word."""
    if not interview.is_coding:
        is_definition = intent is Intent.QUESTION and _asks_for_definition(
            answer.text, interview.last_question
        )
        return Intent.HINT if is_definition else intent
    if not coding.is_working(interview, answer):
        return intent
    # People ask themselves things as they code. Only a question to the interviewer gets a reply.
    is_self_addressed = intent is Intent.QUESTION and not compile_pattern("addressed").search(answer.text)
    if intent is Intent.ANSWER or (answer.delivery and (is_self_addressed or intent is Intent.MOMENT)):
        return Intent.THINKING
    return intent


def _asks_for_definition(text: str, asked: Turn) -> bool:
    """Return whether `text` asks what a word of the question means: "What is latency?"."""
    stems = extract_stems(text)
    return bool(
        stems and stems <= extract_stems(asked.asks) and compile_pattern("asked_meaning").search(text)
    )
