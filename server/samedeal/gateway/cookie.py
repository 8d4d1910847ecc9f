"""The cookie that keeps a player's token when the browser drops the page's storage.

Browsers send a cookie to every port of its host, and let a sibling site set one for the whole domain. So it
goes to the socket's path alone, only a request with our own `Origin` may set or use it, and its name holds
that origin's scheme and port.
"""

import re

from samedeal.gateway.messages import Request, Response

_LIFETIME_S = 400 * 86_400
"""The longest that browsers allow. The page renews it at each visit."""
_TOKEN = re.compile(r"[\w-]{1,128}", re.ASCII)


def token_of(request: Request) -> str:
    """For a request whose origin is ours. Of two cookies of one name one was planted, so neither counts."""
    if not request.header("Origin"):
        return ""
    lines = request.headers.get_all("Cookie")
    pairs = [pair.strip().partition("=") for line in lines for pair in line.split(";")]
    for name in _names(request):
        tokens = {value for key, _, value in pairs if key == name}
        if len(tokens) == 1 and _TOKEN.fullmatch(token := tokens.pop()):
            return token
    return ""


def store(request: Request) -> Response | None:
    """Answers PUT, whose body is the token, and DELETE. None if the body cannot be a token."""
    token = request.body.decode("latin-1") if request.method == "PUT" else ""
    if request.method == "PUT" and not _TOKEN.fullmatch(token):
        return None
    name, site_wide_name = _names(request)
    guards = "HttpOnly; SameSite=Strict" + ("; Secure" if _is_secure(request) else "")
    return (
        Response(204, "", b"")
        .with_header(
            "Set-Cookie", f"{name}={token}; Max-Age={_LIFETIME_S if token else 0}; Path=/ws; {guards}"
        )
        .with_header("Set-Cookie", f"{site_wide_name}=; Max-Age=0; Path=/; {guards}")
    )


def _names(request: Request) -> tuple[str, str]:
    """The cookie's name, and that of the site-wide one that a browser may hold from an earlier release."""
    port = re.search(r":(\d{1,5})$", request.header("Origin"))
    suffix = f"-{port[1]}" if port else ""
    if _is_secure(request):
        return f"__Secure-samedeal-ws{suffix}", f"__Host-samedeal{suffix}"
    return f"samedeal-ws{suffix}", f"samedeal{suffix}"


def _is_secure(request: Request) -> bool:
    return request.header("Origin").startswith("https:")
