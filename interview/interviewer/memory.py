"""What the candidate has said so far, compared with a new topic by sentence embedding."""

from collections.abc import Iterable

from interview.domain.question import Question
from interview.domain.turn import OPENING_ROUND, Intent, Turn
from interview.interviewer.conversation import ConversationContext
from interview.interviewer.english import extract_stems
from interview.interviewer.quoting import quote_sentence
from interview.interviewer.similarity import find_nearest
from interview.nlp.sentences import split_sentences

MAX_REMEMBERED_ANSWERS = 60
MAX_SENTENCES_PER_ANSWER = 12
MIN_STORY_WORDS = 20
MIN_TOLD_CLAIM_SIMILARITY = 0.6
MIN_MENTION_SIMILARITY = 0.5
MIN_CALLBACK_SIMILARITY = 0.42
MIN_EARLY_START_SIMILARITY = 0.48
# For a pack's question: its cosine with the story, plus a bonus for each stem that they share.
MIN_TOLD_STORY_SCORE = 0.47
STEM_BONUS = 0.1
MAX_BONUS_STEMS = 2
MAX_CALLBACK_WORDS = 20
TOPICS_BETWEEN_CALLBACKS = 3
CALLBACK_ID = "callback"


def is_already_told(context: ConversationContext, question: Question) -> bool:
    """Return whether an earlier answer is the story that `question` asks for."""
    if context.embedder is None or question.kind != "experience":
        return False
    stories = [
        turn.text
        for turn in _list_honest_answers(context)
        if turn.round != OPENING_ROUND and len(turn.text.split()) >= MIN_STORY_WORDS
    ]
    if line := question.claim or question.requirement:
        return find_nearest(context.embedder, line, stories)[0] >= MIN_TOLD_CLAIM_SIMILARITY
    wordings = list(filter(None, (question.text, question.plainly)))
    for story in stories:
        shared_count = min(len(extract_stems(story) & extract_stems(question.text)), MAX_BONUS_STEMS)
        if (
            find_nearest(context.embedder, story, wordings)[0] + STEM_BONUS * shared_count
            >= MIN_TOLD_STORY_SCORE
        ):
            return True
    return False


def is_in_introduction(context: ConversationContext, claim: str) -> bool:
    """Return whether the candidate mentioned the resume line `claim` in the opening round."""
    sentences = _list_sentences(turn for turn in _list_honest_answers(context) if turn.round == OPENING_ROUND)
    if context.embedder is None:
        return False
    return find_nearest(context.embedder, claim, sentences)[0] >= MIN_MENTION_SIMILARITY


def is_started_early(context: ConversationContext, question: Question) -> bool:
    """Return whether the last turn, in a clarifying stage, made a key point of the next `question`."""
    turn = context.turns[-1]
    if context.embedder is None or not context.threads[-1].question.invites_questions:
        return False
    if turn.intent is not Intent.ANSWER or turn.candidate_questions:
        return False
    key_points = [point.text for point in question.key_points]
    return find_nearest(context.embedder, turn.text, key_points)[0] >= MIN_EARLY_START_SIMILARITY


def build_callback(context: ConversationContext, question: Question) -> str:
    """Return a reference to an earlier answer that leads into `question`, or ""."""
    recent_topics = context.openings[-TOPICS_BETWEEN_CALLBACKS:]
    if context.embedder is None or any(CALLBACK_ID in turn.line_ids for turn in recent_topics):
        return ""
    if question.claim:
        is_mentioned = is_in_introduction(context, question.claim)
        return context.select_line("callback_introduction") if is_mentioned else ""
    if question.kind != "knowledge":
        return ""
    sentences = [
        sentence
        for sentence in _list_sentences(_list_honest_answers(context))
        if len(sentence.split()) <= MAX_CALLBACK_WORDS and sentence not in context.spoken_text
    ]
    similarity, sentence = find_nearest(context.embedder, question.text, sentences)
    if similarity < MIN_CALLBACK_SIMILARITY:
        return ""
    return quote_sentence(context, sentence, MAX_CALLBACK_WORDS, CALLBACK_ID)


def _list_honest_answers(context: ConversationContext) -> list[Turn]:
    answers = [
        turn
        for turn in context.turns
        if turn.intent is Intent.ANSWER and turn.analysis and turn.analysis.honest_probability >= 0.5
    ]
    return answers[-MAX_REMEMBERED_ANSWERS:]


def _list_sentences(turns: Iterable[Turn]) -> list[str]:
    return [sentence for turn in turns for sentence in split_sentences(turn.text)[:MAX_SENTENCES_PER_ANSWER]]
