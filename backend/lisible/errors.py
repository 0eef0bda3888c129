"""The one error type that reaches users, through every interface."""


class LisibleError(Exception):
    """A fault that the user can mend. The message names the cause and, where there is one, the fix."""

    def __init__(self, code: str, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.status = status
