"""Declares a request. Its fields are its handler's parameters, from which a tagged struct is made."""

import inspect
import re
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar, get_args, get_type_hints

import msgspec

from samedeal.errors import Refusal
from samedeal.protocol.base import Message
from samedeal.runtime.fields import quote, tidy_code
from samedeal.wire import JsonObject

Handler = Callable[..., Awaitable[Message]]
H = TypeVar("H", bound=Handler)


class Field(NamedTuple):
    annotation: Any
    expected: str
    tidy: Callable[[Any], Any] | None
    required: bool
    nullable: bool
    """Null is passed on, and not taken as leaving the field out."""


class Route:
    def __init__(self, name: str, handler: Handler, waits: bool) -> None:
        self.handler = handler
        self.waits = waits
        """It may wait for seconds, so the socket's pushes are not held back behind its reply."""
        self.fields: dict[str, Field] = {}
        signature = inspect.signature(handler)
        self.reply = signature.return_annotation
        _self, _connection, *parameters = signature.parameters.values()
        for each in parameters:
            if each.kind is each.VAR_KEYWORD:
                hints = get_type_hints(get_args(each.annotation)[0], include_extras=True)
                self.fields |= {key: _field(hint, nullable=True) for key, hint in hints.items()}
            else:
                self.fields[each.name] = _field(each.annotation, required=each.default is each.empty)
        self.codes = [key for key, field in self.fields.items() if field.tidy is tidy_code]
        """The fields that name a room or the like, and so could be used for guessing."""
        members: list[Any] = [
            (key, field.annotation) if field.required else (key, field.annotation, msgspec.UNSET)
            for key, field in self.fields.items()
        ]
        title = f"{name.title().replace('_', '')}Request"
        self.struct = msgspec.defstruct(title, members, tag=name, kw_only=True)

    def read(self, request: JsonObject) -> dict[str, Any]:
        """The handler's arguments, or a Refusal that names the field."""
        fields = self.fields
        given = {k: v for k, v in request.items() if k in fields and (v is not None or fields[k].nullable)}
        try:
            struct = msgspec.convert(given, self.struct)
        except msgspec.ValidationError as error:
            name = re.findall(r"(?:field `|`\$\.)(\w+)", str(error))[-1]
            reason = "bad_field" if name in given else "missing_field"
            raise Refusal(
                reason, field=name, expected=fields[name].expected, value=quote(given.get(name))
            ) from None
        values = {name: getattr(struct, name) for name in given}
        return {k: tidy(v) if (tidy := fields[k].tidy) and v is not None else v for k, v in values.items()}


ROUTES: dict[str, Route] = {}


def request(name: str, *, waits: bool = False) -> Callable[[H], H]:
    """For a method `(self, connection, *fields)` of a part that the node hands to its router."""

    def register(handler: H) -> H:
        ROUTES[name] = Route(name, handler, waits)
        return handler

    return register


def handlers_of(*parts: object) -> dict[str, Handler]:
    return {
        name: route.handler.__get__(part)
        for part in parts
        for name, route in ROUTES.items()
        if route.handler in vars(type(part)).values()
    }


def _field(annotation: Any, *, required: bool = False, nullable: bool = False) -> Field:
    annotated = annotation if hasattr(annotation, "__metadata__") else get_args(annotation)[0]
    meta = annotated.__metadata__[0]
    return Field(annotation, meta.description, meta.extra["tidy"], required, nullable)
