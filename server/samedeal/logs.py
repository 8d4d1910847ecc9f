"""Logs go to stderr: readable on a terminal, and one JSON object a line anywhere else."""

import logging
import os
import sys

import orjson
import structlog
from structlog.typing import EventDict, Processor


def configure_logs() -> None:
    """Set up structlog, and send the libraries' warnings through it too."""
    at_terminal = sys.stderr.isatty()
    # A traceback is plain text. The richer kinds show local variables, which may be tokens or seeds.
    processors: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="%H:%M:%S" if at_terminal else "iso", utc=not at_terminal),
    ]
    if at_terminal:
        processors.append(
            structlog.dev.ConsoleRenderer(
                colors=not os.environ.get("NO_COLOR"),
                exception_formatter=structlog.dev.plain_traceback,
                repr_native_str=True,  # Escapes control characters in what users typed.
            )
        )
    else:
        processors += [structlog.processors.format_exc_info, _as_json]
    structlog.configure(
        processors=processors,
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )

    handler = logging.StreamHandler(sys.stderr)
    without_meta = structlog.stdlib.ProcessorFormatter.remove_processors_meta
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(processors=[without_meta, *processors]))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)


def _as_json(logger: object, method: str, event: EventDict) -> str:
    try:
        return orjson.dumps(event, default=repr).decode()
    except orjson.JSONEncodeError:  # A lone surrogate, or a huge integer.
        return orjson.dumps({key: ascii(value) for key, value in event.items()}).decode()
