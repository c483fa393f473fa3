"""The interface of a language model. Each method raises `Unavailable` when its request fails."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, TypeVar

from pydantic import BaseModel

ResponseModel = TypeVar("ResponseModel", bound=BaseModel)


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    text: str
    images: tuple[bytes, ...] = ()  # PNG


class LLM(Protocol):
    @property
    def name(self) -> str:
        """The provider and the model that last answered, as shown to the user."""

    @property
    def turn_timeout(self) -> float:
        """The seconds that a turn waits for this model before the built-in line is used."""

    @property
    def max_prompt_characters(self) -> int | None:
        """The length above which the server would silently truncate a prompt, if there is one."""

    def stream_text(self, messages: Sequence[Message], max_tokens: int) -> AsyncGenerator[str, None]:
        """Yield the reply in chunks. Pass their concatenation through `parsing.remove_reasoning`."""

    async def generate_structured(
        self, messages: Sequence[Message], response_model: type[ResponseModel]
    ) -> ResponseModel:
        """Return the JSON reply as a `response_model`. An invalid reply is sent back once for repair."""
