"""Liveness and readiness checks."""

import asyncio

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from interview.domain.errors import Unavailable
from interview.services.container import Services


class Readiness(BaseModel):
    ready: bool
    missing: dict[str, str] = Field(description="Each part that is not ready, and why.")


def create_router(services: Services) -> APIRouter:
    router = APIRouter(tags=["Health"])

    @router.get("/healthz")
    async def is_alive() -> dict[str, str]:
        return {"status": "ok"}

    @router.get("/readyz", responses={503: {"model": Readiness, "description": "Something is missing."}})
    async def is_ready(response: Response) -> Readiness:
        """Ready once the database answers and the speech models and the answer analyzer are loaded."""
        missing = services.models.get_missing_models()
        try:
            await asyncio.to_thread(services.store.host.ping)
        except Unavailable as error:
            missing["database"] = str(error)
        response.status_code = 503 if missing else 200
        return Readiness(ready=not missing, missing=missing)

    return router
