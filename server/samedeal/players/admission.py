"""Who may enter a private server: a device that has given the present passphrase."""

import hmac
import unicodedata
from dataclasses import dataclass

import structlog

from samedeal.errors import Refusal
from samedeal.runtime.limits import Limits
from samedeal.store.players.sign_in import SignIn

log = structlog.get_logger()


@dataclass
class Admission:
    passphrase: str | None
    sign_in: SignIn
    limits: Limits

    @property
    def private(self) -> bool:
        return bool(self.passphrase)

    async def start(self) -> None:
        is_first = await self.sign_in.use_passphrase(_comparable(self.passphrase or ""))
        # Earlier formats kept no trace of the passphrase, so nothing tells whether this one is new.
        if is_first and self.private and await self.sign_in.has_tokens():
            log.warning(
                "devices that signed in before the upgrade are not asked for the passphrase",
                cure="If you have just set or changed it, start once with another, and then with this one.",
            )

    async def require_passphrase(self, typed: str | None, address: str) -> None:
        if not self.passphrase:
            return
        if typed is None:
            raise Refusal("passphrase")
        async with self.limits.guessing(address, "", ""):
            if not hmac.compare_digest(_comparable(typed), _comparable(self.passphrase)):
                await self.limits.note_wrong_code(address)
                raise Refusal("passphrase")

    async def lets_in(self, token: str) -> bool:
        if not self.private:
            return True
        login = await self.sign_in.by_token(token) if token else None
        return login is not None and login.admitted and not login.player.banned


def _comparable(passphrase: str) -> bytes:
    """A phone may capitalise it, add a space at the end, or write an accented letter in another form."""
    return (
        unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", passphrase).casefold()).strip().encode()
    )
