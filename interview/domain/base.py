from pydantic import BaseModel, ConfigDict


class FrozenModel(BaseModel):
    """An immutable model, so that a preemptive reply and its session can share one `Interview`."""

    model_config = ConfigDict(frozen=True, extra="forbid")
