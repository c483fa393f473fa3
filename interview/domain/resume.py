"""A resume as it was read. An empty string means that the resume does not say."""

from typing import Annotated, Literal

from pydantic import Field

from interview.domain.base import FrozenModel

MIN_CONFIDENCE = 0.9
"""Below this probability a field is marked on the page, and is not spoken."""

Confidence = Annotated[float, Field(ge=0, le=1)] | None
"""The labeller's probability that a field is right. None where the value was given, not inferred."""


def is_confident(confidence: float | None) -> bool:
    return confidence is None or confidence >= MIN_CONFIDENCE


class Claim(FrozenModel):
    """One checkable line of a resume."""

    text: str
    section: Literal["work", "projects", "education", "achievements", "skills"]
    subject: str = ""  # the employer, project or school that the line stands under
    position: str = ""
    is_subject_confident: bool = True
    is_position_confident: bool = True
    is_edited: bool = False  # the user wrote or changed `text` on the set-up screen

    @property
    def spoken_subject(self) -> str:
        return self.subject if self.is_subject_confident else ""

    @property
    def spoken_position(self) -> str:
        return self.position if self.is_position_confident else ""


class Entry(FrozenModel):
    """What jobs, projects and schools have in common."""

    dates: str = ""  # as written
    start: str = ""  # YYYY or YYYY-MM
    end: str = ""
    current: bool = False
    location: str = ""
    highlights: tuple[str, ...] = ()
    details: tuple[str, ...] = ()  # lines that are not claims: a team, a sector, a link
    dates_confidence: Confidence = None
    location_confidence: Confidence = None


class Work(Entry):
    name: str = ""
    position: str = ""
    name_confidence: Confidence = None
    position_confidence: Confidence = None

    @property
    def spoken_name(self) -> str:
        """The employer, or "" if it is too doubtful to say aloud."""
        return self.name if is_confident(self.name_confidence) else ""

    @property
    def spoken_position(self) -> str:
        return self.position if is_confident(self.position_confidence) else ""


class Project(Entry):
    name: str = ""
    keywords: tuple[str, ...] = ()
    name_confidence: Confidence = None

    @property
    def spoken_name(self) -> str:
        return self.name if is_confident(self.name_confidence) else ""


class Education(Entry):
    institution: str = ""
    degree: str = ""
    courses: tuple[str, ...] = ()
    institution_confidence: Confidence = None
    degree_confidence: Confidence = None

    @property
    def spoken_institution(self) -> str:
        return self.institution if is_confident(self.institution_confidence) else ""


class Section(FrozenModel):
    """Lines that belong to no field, under the resume's own heading."""

    heading: str = ""
    lines: tuple[str, ...] = ()


class Resume(FrozenModel):
    name: str = ""
    label: str = ""
    email: str = ""
    summary: str = ""
    work: tuple[Work, ...] = ()
    projects: tuple[Project, ...] = ()
    education: tuple[Education, ...] = ()
    skills: tuple[str, ...] = ()
    achievements: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    sections: tuple[Section, ...] = ()
    edited_lines: tuple[str, ...] = ()  # the highlights and achievements that the user wrote or changed
    name_confidence: Confidence = None
    label_confidence: Confidence = None

    @property
    def spoken_name(self) -> str:
        return self.name if is_confident(self.name_confidence) else ""

    @property
    def spoken_label(self) -> str:
        return self.label if is_confident(self.label_confidence) else ""

    @property
    def claims(self) -> list[Claim]:
        edited_lines = set(self.edited_lines)
        return [
            *(
                Claim(
                    text=line,
                    section="work",
                    subject=job.name,
                    position=job.position,
                    is_subject_confident=is_confident(job.name_confidence),
                    is_position_confident=is_confident(job.position_confidence),
                    is_edited=line in edited_lines,
                )
                for job in self.work
                for line in job.highlights
            ),
            *(
                Claim(
                    text=line,
                    section="projects",
                    subject=project.name,
                    is_subject_confident=is_confident(project.name_confidence),
                    is_edited=line in edited_lines,
                )
                for project in self.projects
                for line in project.highlights
            ),
            *(
                Claim(
                    text=line,
                    section="education",
                    subject=school.institution,
                    is_subject_confident=is_confident(school.institution_confidence),
                    is_edited=line in edited_lines,
                )
                for school in self.education
                for line in school.highlights
            ),
            *(
                Claim(text=line, section="achievements", is_edited=line in edited_lines)
                for line in self.achievements
            ),
        ]


class Job(FrozenModel):
    """A job description."""

    title: str = ""
    requirements: tuple[str, ...] = ()  # what an interview can ask about: `skills`, then `duties`
    skills: tuple[str, ...] = ()  # knowledge, ability and experience
    duties: tuple[str, ...] = ()
    eligibility: tuple[str, ...] = ()  # degrees, licences, citizenship, clearance, shifts: never a question
    other_lines: tuple[str, ...] = ()  # the rest of the posting: the company, pay, benefits, the process
    title_confidence: Confidence = None

    @property
    def spoken_title(self) -> str:
        return self.title if is_confident(self.title_confidence) else ""
