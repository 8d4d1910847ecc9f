"""The cookie that keeps a player's token when the browser drops the page's storage.

Browsers send a cookie to every port of its host, and let a sibling site set one for the whole domain. So
only a request with our own `Origin` may set or use it, and its name holds that origin's scheme and port.
"""

import re

from samedeal.gateway.messages import Request, Response

_LIFETIME_S = 400 * 86_400
"""The longest that browsers allow. The page renews it at each visit."""
_TOKEN = re.compile(r"[\w-]{1,128}", re.ASCII)


def token_of(request: Request) -> str:
    """For a request whose origin is ours. Of two cookies of this name one was planted, so neither counts."""
    if not request.header("Origin"):
        return ""
    pairs = (
        pair.strip().partition("=") for line in request.headers.get_all("Cookie") for pair in line.split(";")
    )
    name = _name(request)
    tokens = [value for key, _, value in pairs if key == name]
    return tokens[0] if len(tokens) == 1 and _TOKEN.fullmatch(tokens[0]) else ""


def store(request: Request) -> Response | None:
    """Answers PUT, whose body is the token, and DELETE. None if the body cannot be a token."""
    token = request.body.decode("latin-1") if request.method == "PUT" else ""
    if request.method == "PUT" and not _TOKEN.fullmatch(token):
        return None
    name = _name(request)
    cookie = f"{name}={token}; Max-Age={_LIFETIME_S if token else 0}; Path=/; HttpOnly; SameSite=Strict"
    return Response(204, "", b"").with_header("Set-Cookie", cookie + "; Secure" * name.startswith("__Host-"))


def _name(request: Request) -> str:
    """With `__Host-`, which needs https, a browser takes the cookie from no other host."""
    origin = request.header("Origin")
    port = re.search(r":(\d{1,5})$", origin)
    return f"{'__Host-' if origin.startswith('https:') else ''}samedeal{f'-{port[1]}' if port else ''}"
