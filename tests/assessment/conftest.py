import pytest

from interview.assessment.assessor import load_assessor


@pytest.fixture(scope="session")
def assessor():
    return load_assessor()
