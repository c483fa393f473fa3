class HotseatError(Exception):
    """A failure whose message is one line for the user: the cause, and what to do about it."""


class BadInput(HotseatError):
    """The input is invalid. A retry with the same input fails too."""


class NotFound(HotseatError):
    """The resource does not exist, or belongs to another owner."""


class Conflict(HotseatError):
    """The request is stale: the interview has changed or ended since it was made."""


class Unavailable(HotseatError):
    """A model, service, disk or database is temporarily unavailable."""


class BadReply(Unavailable):
    """A language model is reachable but gave no valid reply. A retry is unlikely to help."""
