"""Who conducts the interview."""

from functools import cache

from pydantic import TypeAdapter

from interview.content.files import read_asset
from interview.content.rounds import Source
from interview.domain.base import FrozenModel


class Speaker(FrozenModel):
    name: str
    title: str
    voice: str
    depth: int
    manner: str
    moving_on: tuple[str, ...]
    pressing: tuple[str, ...] = ()  # said before a follow-up on a thin answer
    focus: tuple[Source, ...] = ()


class Persona(FrozenModel):
    label: str
    speakers: tuple[Speaker, ...]

    def get_speaker_for(self, source: Source) -> Speaker:
        return next((speaker for speaker in self.speakers if source in speaker.focus), self.speakers[0])

    def get_speaker(self, name: str) -> Speaker:
        return next((speaker for speaker in self.speakers if speaker.name == name), self.speakers[0])


@cache
def load_personas() -> dict[str, Persona]:
    return TypeAdapter(dict[str, Persona]).validate_python(read_asset("personas.yaml"))


def list_persona_labels() -> dict[str, str]:
    return {key: persona.label for key, persona in load_personas().items()}
