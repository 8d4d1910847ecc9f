"""A WebSocket on websockets' sans-I/O layer, which costs no task and no timer for each connection."""

import asyncio
from collections.abc import Callable
from time import monotonic, thread_time

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import OPEN, SERVER, Protocol

from samedeal import metrics
from samedeal.gateway.costs import Account
from samedeal.gateway.session import Session, SessionSocket

NewSession = Callable[[SessionSocket], Session]

MAX_FRAME = 4096
HELLO_S = 10
PING_AFTER_S = 15
SILENT_S = 35
CLOSING_S = 2
STUCK_S = 10
"""For how long a client may read nothing while it is behind."""
MOST_UNSENT = 704 * 1024
"""With the kernel's share, a client that stops reading costs under 1 MB."""
_MOST_WAITING = 64 * 1024
_WAITING_OVERHEAD = 128
_BYTES_A_SLICE = 1024
_WHOLE_TEXT, _MASKED, _SHORT_HEADER = 0x81, 0x80, 6


class Socket(asyncio.Protocol):
    def __init__(
        self,
        transport: asyncio.Transport,
        address: str,
        account: Account,
        new_session: NewSession,
        on_gone: Callable[["Socket"], None],
    ) -> None:
        self.address = address
        self.account = account
        self.congested = False
        """The client is behind with its reading, so its requests wait."""
        self._on_gone = on_gone
        self._transport = transport
        self._protocol = Protocol(SERVER, max_size=MAX_FRAME)
        self.session = new_session(self)
        self._open = True
        self._fragments: list[Frame] | None = None
        self._unparsed = 0
        """Bytes that the parser holds of a frame that has yet to end."""
        self._shortcut = True
        """The next read starts a message, and need not go through the parser."""
        self._deferred = b""
        """What was read beyond the address's share of the worker. Reading stops until it is parsed."""
        self._waiting = 0
        self._opened_at = self._heard_at = self._read_at = monotonic()
        self._unsent = 0
        self._closed_at = 0.0
        self._went_silent = False

    def data_received(self, data: bytes) -> None:
        self._heard_at = now = monotonic()
        size = len(data) - _SHORT_HEADER
        # Nearly every read is one short, whole text frame. Unmasking it takes a quarter of the parser's time.
        if 0 < size < 126 and data[0] == _WHOLE_TEXT and data[1] == _MASKED + size and self._shortcut:
            mask = int.from_bytes((data[2:_SHORT_HEADER] * 32)[:size])
            self.session.receive((int.from_bytes(data[_SHORT_HEADER:]) ^ mask).to_bytes(size), now)
        else:
            self._deferred = data
            self._parse_within_share()

    def meter_next_read(self) -> None:
        """The shortcut is not charged for, so a flood of refused frames must not keep to it."""
        self._shortcut = False

    def _parse_within_share(self, paused: object = None) -> None:
        """After a pause one slice is parsed for sure, and the next waits again behind the other sockets'."""
        pause = None if paused else self.account.pause()
        while self._deferred and not pause:
            began, data = thread_time(), self._deferred
            self._deferred = data[_BYTES_A_SLICE:]
            self._parse(data[:_BYTES_A_SLICE], monotonic())
            self.account.charge(thread_time() - began)
            pause = self.account.pause() if self._deferred else None
        if pause:
            pause.add_done_callback(self._parse_within_share)
        self._pause_or_resume_reading()

    def _parse(self, data: bytes, now: float) -> None:
        protocol = self._protocol
        protocol.receive_data(data)
        self._unparsed += len(data)
        for frame in protocol.events_received():
            assert isinstance(frame, Frame)
            self._unparsed -= _SHORT_HEADER + len(frame.data) + 2 * (len(frame.data) >= 126)
            if frame.opcode is Opcode.TEXT and frame.fin:
                self.session.receive(bytes(frame.data), now)
            elif frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
                self._gather(frame, now)
        self._shortcut = not self._unparsed and self._fragments is None and protocol.state is OPEN
        self._flush()

    def _gather(self, frame: Frame, now: float) -> None:
        fragments = self._fragments = self._fragments or []
        if frame.data or not fragments:
            fragments.append(frame)
        if frame.fin:
            self._fragments = None
            text = fragments[0].opcode is Opcode.TEXT
            self.session.receive(b"".join(each.data for each in fragments) if text else None, now)

    def write(self, frames: bytes) -> None:
        if self._open:
            self._transport.write(frames)
            if self.congested and self._transport.get_write_buffer_size() > MOST_UNSENT:
                self._drop("slow")

    def count_waiting(self, message: bytes | None, step: int) -> None:
        """Stops reading while too many requests wait for their turn."""
        was_full = self._waiting > _MOST_WAITING
        self._waiting += step * (len(message or b"") + _WAITING_OVERHEAD)
        if was_full != (self._waiting > _MOST_WAITING):
            self._pause_or_resume_reading()

    def _pause_or_resume_reading(self) -> None:
        if not self._transport.is_closing():
            behind = self._deferred or self._waiting > _MOST_WAITING
            (self._transport.pause_reading if behind else self._transport.resume_reading)()

    def pause_writing(self) -> None:
        self.congested = True
        self._read_at, self._unsent = monotonic(), self._transport.get_write_buffer_size()

    def resume_writing(self) -> None:
        self.congested = False
        self.session.proceed()

    def dismiss(self, code: int) -> None:
        self.session.dismiss(code)

    def close(self, code: int) -> None:
        if self._open:
            self._protocol.send_close(code)
            self._flush()

    def _flush(self) -> None:
        """Sends what the protocol itself has to say: pongs, and the closing handshake."""
        for data in self._protocol.data_to_send():
            if data:
                self.write(data)
            elif self._protocol.close_rcvd:
                self._transport.close()
            elif not self._transport.is_closing():
                # Closing outright, with input unread, would reset the connection and lose the close code.
                self._transport.write_eof()
        if self._open and self._protocol.state is not OPEN:
            self._open, self._closed_at = False, monotonic()

    def check_timeouts(self, now: float) -> None:
        if not self._open:
            if now - self._closed_at > CLOSING_S:
                self._transport.abort()
        elif self.congested:
            unsent = self._transport.get_write_buffer_size()
            self._read_at, self._unsent = now if unsent < self._unsent else self._read_at, unsent
            if now - self._read_at > STUCK_S:
                self._drop("slow")
        elif self.session.awaits_hello and now - self._opened_at > HELLO_S:
            metrics.DROPPED.labels("no_hello").inc()
            self.close(CloseCode.POLICY_VIOLATION)
        elif now - self._heard_at > SILENT_S:
            self._drop("silent")
        elif now - self._heard_at > PING_AFTER_S:
            self._protocol.send_ping(b"")
            self._flush()

    def _drop(self, why: str) -> None:
        metrics.DROPPED.labels(why).inc()
        self._open, self._went_silent = False, why == "silent"
        self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open = self.congested = False
        self._deferred = b""
        silent_ms = int((monotonic() - self._heard_at) * 1000) if self._went_silent else 0
        self.session.end(silent_ms)

    def forget(self) -> None:
        self._on_gone(self)
        self._protocol.parser.close()  # It refers to the protocol, and would keep both until a collection.
