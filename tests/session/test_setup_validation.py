import pytest

from interview.domain.errors import BadInput
from interview.domain.setup import Setup, validate_setup

QUESTIONS_REQUIREMENT = "The number of questions must be a whole number from 1 to 500, in digits."


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ({"questions": "ten"}, f"{QUESTIONS_REQUIREMENT} You gave “ten”."),
        ({"questions": 0}, f"{QUESTIONS_REQUIREMENT} You gave “0”."),
        ({"questions": "\ud800"}, QUESTIONS_REQUIREMENT),
        ({"role": "x" * 121}, "The role must be text of at most 120 characters."),
        ({"level": "boss"}, "The level must be one of junior, mid, senior, lead. You gave “boss”."),
    ],
)
def test_the_message_states_the_requirement_and_a_printable_value(choices, expected):
    with pytest.raises(BadInput) as raised:
        validate_setup(choices)
    assert str(raised.value) == expected


@pytest.mark.parametrize("field_name", sorted(Setup.model_fields.keys() - {"focus", "seen", "sample"}))
def test_every_field_of_the_form_has_its_own_requirement(field_name):
    with pytest.raises(BadInput, match=r"^(The|Easing) [\w ]+ must be .+ You gave “2\.5”\.$"):
        validate_setup({field_name: 2.5})
