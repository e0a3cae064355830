"""Saves a file as the command line does."""

import os
import secrets
import shutil
from contextlib import suppress

from .._errors import Error


def save(path: str, content: bytes) -> None:
    """Writes beside the target and then renames, so that a full disk leaves the earlier file whole."""
    target = os.path.realpath(path)
    # A rename would replace even a file that may not be written to.
    if os.path.isfile(target) and not os.stat(target).st_mode & 0o222:
        raise _unwritable(path, "it is read-only", "give another name, or make the file writable")
    draft = os.path.join(os.path.dirname(target), f".bestplan-{secrets.token_hex(8)}")
    try:
        with open(draft, "xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if os.path.isfile(target):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except OSError as error:
        hint = "check that the folder exists, has room, and that no other program has the file open"
        raise _unwritable(path, error.strerror, hint) from error
    finally:
        with suppress(OSError):
            os.remove(draft)


def _unwritable(path: str, cause: str | None, hint: str) -> Error:
    return Error(f"cannot be written: {cause}", kind="unwritable", file=path, hint=hint)
