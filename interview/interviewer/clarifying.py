"""Clarifying questions on a case, a design or a coding problem, answered from its fact sheet."""

from collections.abc import Sequence

from interview.content.exercises import get_facts, get_sheet_owner
from interview.content.problems import Problem, load_problems
from interview.content.wording import compile_pattern
from interview.domain.packs import Exercise
from interview.domain.question import Fact
from interview.domain.turn import CandidateQuestion, Intent, Move, Turn
from interview.interviewer.conversation import ConversationContext, PlannedReply
from interview.interviewer.english import extract_stems
from interview.interviewer.quoting import quote_sentence
from interview.interviewer.similarity import TextClass, classify_text, find_nearest
from interview.nlp.sentences import split_sentences
from interview.providers.protocols import Embedder

MIN_FACT_PROBABILITY = 0.4
MIN_ASSUMPTION_SIMILARITY = 0.5
MAX_CLARIFYING_TURNS = 5  # in an exercise's first stage

FACT_ID = "fact"
ASSUME_ID = "assume"
INVITATION_ID = "more_questions"


def match_facts(
    embedder: Embedder | None, asked: Turn, texts: Sequence[str]
) -> tuple[CandidateQuestion, ...]:
    """Return each of `texts` with the fact that answers it on the sheet of the exercise in `asked`."""
    owner, questions = get_sheet_owner(asked), []
    for text in texts:
        fact = find_fact(embedder, owner, text) if embedder and owner else None
        subject, answer = (fact.topic, fact.answer) if fact else ("", "")
        questions.append(CandidateQuestion(text=text, subject=subject, answer=answer))
    return tuple(questions)


def find_fact(embedder: Embedder, owner: Problem | Exercise, question: str) -> Fact | None:
    """Return the fact on the sheet of `owner` that answers `question`, or None."""
    if not owner.facts:
        return None
    classes = [TextClass(_list_search_texts(fact), f"{fact.topic} {fact.keywords}") for fact in owner.facts]
    background = owner.spoken if isinstance(owner, Problem) else owner.brief
    probability, index = classify_text(embedder, question, classes, background)
    return owner.facts[index] if probability >= MIN_FACT_PROBABILITY else None


def preload_facts(embedder: Embedder, asked: Turn) -> None:
    """Fill the embedder's cache with the fact sheet of the exercise in `asked`."""
    for fact in get_facts(asked):
        for text in _list_search_texts(fact):
            embedder.embed_text(text)


def _list_search_texts(fact: Fact) -> tuple[str, ...]:
    return (*fact.phrasings, fact.answer)


def build_reply(context: ConversationContext) -> PlannedReply | None:
    """Return the reply to the last turn's clarifying questions or assumption, if it holds nothing else."""
    turn = context.turns[-1]
    if turn.intent is Intent.ASSUMPTION:
        lead, line_ids = context.select_line("assumption_noted"), []
    elif turn.candidate_questions:
        lead, line_ids = answer_questions(context), [FACT_ID]
        if not all(question.subject for question in turn.candidate_questions):
            line_ids.append(ASSUME_ID)
    else:
        return None
    why = "The candidate asked a clarifying question."
    if not context.threads[-1].question.invites_questions:
        return (
            None
            if turn.intent is Intent.ANSWER
            else PlannedReply(Move.CLARIFY, lead, "", why, line_ids=tuple(line_ids))
        )
    if sum(bool(earlier.candidate_questions) for earlier in context.thread) >= MAX_CLARIFYING_TURNS:
        return None
    asks = context.select_line(INVITATION_ID)
    return PlannedReply(Move.CLARIFY, lead, asks, why, line_ids=(*line_ids, INVITATION_ID))


def answer_questions(context: ConversationContext) -> str:
    """Return the facts that the last turn asked for, and one line for what the sheet does not say."""
    questions = context.turns[-1].candidate_questions
    facts = list(dict.fromkeys(question.answer for question in questions if question.subject))
    given = {question.answer for turn in context.turns[:-1] for question in turn.candidate_questions}
    facts = [fact for fact in facts if fact not in given] or facts  # repeated only when nothing is new
    unanswered = [question.text for question in questions if not question.subject]
    if unanswered and facts:
        facts.append(context.select_line("assume_rest"))
    elif unanswered:
        return _answer_without_fact(context, unanswered[-1])
    return " ".join(facts)


def _answer_without_fact(context: ConversationContext, question: str) -> str:
    if recalled := _recall_assumption(context, question):
        return recalled
    if problem := load_problems().get(context.questions[-1].problem):
        stems = extract_stems(question)
        # Of equally close sentences the last is taken, since the limits come last.
        sentences = reversed(split_sentences(problem.statement))
        sentence = max(sentences, key=lambda candidate: len(extract_stems(candidate) & stems))
        if extract_stems(sentence) & stems:
            return context.select_line("problem_says", line=sentence)
        return context.select_line("problem_asked")
    is_proposal = compile_pattern("assumption_proposal").search(question)
    return context.select_line("assumption_noted" if is_proposal else ASSUME_ID)


def _recall_assumption(context: ConversationContext, question: str) -> str:
    """Return a reminder of what the candidate assumed about `question` earlier in this exercise, or ""."""
    asked = context.questions[-1]
    start = next(
        index
        for index, turn in enumerate(context.turns)
        if (turn.problem, turn.design) == (asked.problem, asked.design)
    )
    assumptions: dict[str, str] = {}  # an assumption, or the question that prompted it -> the assumption
    open_question = ""
    for turn in context.turns[start:-1]:
        if turn.move:
            continue
        for sentence in split_sentences(turn.text):
            if compile_pattern("assumption").search(sentence) and not sentence.endswith("?"):
                assumptions |= dict.fromkeys(filter(None, (sentence, open_question)), sentence)
                open_question = ""
        open_question = next((one.text for one in turn.candidate_questions if not one.subject), "")
        if compile_pattern("assumption_proposal").search(open_question):
            assumptions[open_question] = open_question.rstrip("?")
    if context.embedder is None:
        return ""
    similarity, nearest = find_nearest(context.embedder, question, assumptions)
    if similarity < MIN_ASSUMPTION_SIMILARITY:
        return ""
    return quote_sentence(context, assumptions[nearest], key="assumption_recalled")
