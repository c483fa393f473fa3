"""The short names by which the report refers to a question."""

from interview.content.exercises import load_exercises
from interview.content.problems import Problem, load_problems
from interview.domain.interview import Thread
from interview.report.phrases import shorten_text

MAX_NAME_CHARACTERS = 56


def name_thread(thread: Thread) -> str:
    """Return the problem's title, the exercise's stage, the start of a resume or job line, or the topic."""
    question = thread.question
    if problem := find_problem(thread):
        return problem.title if question.kind == "code" else f"{problem.title}, follow-up"
    if stage := name_stage(thread):
        exercise = load_exercises()[thread.turns[thread.start].design]
        return f"{exercise.title}, {stage.lower()}"
    line = "" if question.kind == "knowledge" else question.claim or question.requirement
    return shorten_text(line or question.topic or question.text, MAX_NAME_CHARACTERS).rstrip(".,;: ")


def find_problem(thread: Thread) -> Problem | None:
    return load_problems().get(thread.turns[thread.start].problem)


def name_stage(thread: Thread) -> str:
    """Return the name of the thread's stage in a design or case, or "" if it is in neither."""
    exercise = load_exercises().get(thread.turns[thread.start].design)
    for stage in exercise.stages if exercise else ():
        if stage.question.id == thread.question.id:
            return f"{stage.name.capitalize()} stage"
    return ""
