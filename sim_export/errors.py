"""The errors that users see. Each message names the bad value and what would be valid."""


class VipsceneError(Exception):
    """Root of every error that is shown as one message, with no traceback."""

    exit_status = 3


class BadInputError(VipsceneError):
    """What the user gave is missing, malformed or past a limit."""

    exit_status = 2


class CannotRunError(VipsceneError):
    """A model, a dependency, a device, memory or the disk is not up to the job."""


class ModelError(Exception):
    """Why one model, or one part of it, cannot be used. It is reported by the model's name, and the rest goes on."""
