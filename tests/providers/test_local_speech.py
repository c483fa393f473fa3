from hypothesis import given
from hypothesis import strategies as st

from interview.providers.stt.hints import apply_terms, find_near_misses
from interview.providers.tts.piper import MAX_CLAUSE_WORDS, split_clauses


def test_text_is_split_at_clause_boundaries():
    line = "Okay. Well, you led the move, and it worked. Why?"
    assert list(split_clauses(line)) == ["Okay.", "Well, you led the move,", "and it worked.", "Why?"]


@given(st.text("ab ,.?\n", max_size=400))
def test_clauses_keep_every_word_and_stay_short(text):
    assert " ".join(split_clauses(text)).split() == text.split()
    assert all(len(clause.split()) <= MAX_CLAUSE_WORDS for clause in split_clauses(text))


def test_only_what_sounds_like_a_term_is_a_near_miss():
    text = "We ran Cooper Netties and Kafka at Dominion."
    terms = ["Kubernetes", "Kafka", "Old Dominion", "Terraform", "Go"]
    assert find_near_misses(text, terms) == {"Cooper Netties": "Kubernetes"}


def test_a_near_miss_is_replaced_only_if_the_hinted_transcript_has_the_term():
    near_misses = {"strip": "Stripe"}
    assert (
        apply_terms("We strip the logs.", near_misses, "Stripe. We strip the logs.") == "We strip the logs."
    )
    assert apply_terms("I was at strip.", near_misses, "I was at Stripe.") == "I was at Stripe."
