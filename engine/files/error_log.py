"""Where a fault of the program's own is written down."""

import logging
import platform
from logging.handlers import RotatingFileHandler

from engine.files.places import saved

LARGEST = 2**20
NAME = "errors.log"


def log_error(error: BaseException) -> str:
    """Returns a sentence that says where."""
    path, about = saved(NAME), f"Python {platform.python_version()} on {platform.platform()}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        log = RotatingFileHandler(path, maxBytes=LARGEST, backupCount=1, encoding="utf-8", errors="replace")
    except OSError as failure:
        return f"It was {error!r}, and {path} could not be written: {failure.strerror}."
    log.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log.handle(logging.makeLogRecord({"msg": about, "exc_info": (type(error), error, error.__traceback__)}))
    log.close()
    return f"The details are in {path}"
