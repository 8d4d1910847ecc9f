"""A WebSocket on websockets' sans-I/O layer, which costs no task and no timer for each connection."""

import asyncio
from typing import TYPE_CHECKING

from websockets.frames import CloseCode, Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.protocol import OPEN, SERVER, Protocol

from samedeal import metrics

if TYPE_CHECKING:
    from samedeal.gateway.listener import Listener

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
_WHOLE_TEXT, _MASKED, _SHORT_HEADER = 0x81, 0x80, 6


class Socket(asyncio.Protocol):
    def __init__(self, listener: "Listener", transport: asyncio.Transport, address: str) -> None:
        self.address = address
        self.congested = False
        """The client is behind with its reading, so its requests wait."""
        self._listener = listener
        self._transport = transport
        self._clock = listener.clock
        self._protocol = Protocol(SERVER, max_size=MAX_FRAME)
        self._session = listener.new_session(self, address)
        self._open = True
        self._fragments: list[Frame] | None = None
        self._unparsed = 0
        """Bytes that the parser holds of a frame that has yet to end."""
        self._between_messages = True
        self._waiting = 0
        self._opened_at = self._heard_at = self._read_at = self._clock()
        self._unsent = 0
        self._closed_at = 0.0
        self._went_silent = False

    def data_received(self, data: bytes) -> None:
        self._heard_at = now = self._clock()
        size = len(data) - _SHORT_HEADER
        # Nearly every read is one short, whole text frame. Unmasking it here saves a sixth of a move's cost.
        if 0 < size < 126 and data[0] == _WHOLE_TEXT and data[1] == _MASKED + size and self._between_messages:
            self._session.receive(apply_mask(data[_SHORT_HEADER:], data[2:_SHORT_HEADER]), now)
        else:
            self._parse(data, now)

    def _parse(self, data: bytes, now: float) -> None:
        protocol = self._protocol
        protocol.receive_data(data)
        self._unparsed += len(data)
        for frame in protocol.events_received():
            assert isinstance(frame, Frame)
            self._unparsed -= _SHORT_HEADER + len(frame.data) + 2 * (len(frame.data) >= 126)
            if frame.opcode is Opcode.TEXT and frame.fin:
                self._session.receive(bytes(frame.data), now)
            elif frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
                self._gather(frame, now)
        self._between_messages = not self._unparsed and self._fragments is None and protocol.state is OPEN
        self._flush()

    def _gather(self, frame: Frame, now: float) -> None:
        fragments = self._fragments = self._fragments or []
        if frame.data or not fragments:
            fragments.append(frame)
        if frame.fin:
            self._fragments = None
            text = fragments[0].opcode is Opcode.TEXT
            self._session.receive(b"".join(each.data for each in fragments) if text else None, now)

    def write(self, frames: bytes) -> None:
        if self._open:
            self._transport.write(frames)
            if self.congested and self._transport.get_write_buffer_size() > MOST_UNSENT:
                self._drop("slow")

    def count_waiting(self, message: bytes | None, step: int) -> None:
        """Stops reading while too many requests wait for their turn."""
        was_full = self._waiting > _MOST_WAITING
        self._waiting += step * (len(message or b"") + _WAITING_OVERHEAD)
        if was_full != (self._waiting > _MOST_WAITING) and not self._transport.is_closing():
            (self._transport.resume_reading if was_full else self._transport.pause_reading)()

    def pause_writing(self) -> None:
        self.congested = True
        self._read_at, self._unsent = self._clock(), self._transport.get_write_buffer_size()

    def resume_writing(self) -> None:
        self.congested = False
        self._session.proceed()

    def dismiss(self, code: int) -> None:
        self._session.dismiss(code)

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
            self._open, self._closed_at = False, self._clock()

    def check_life(self, now: float) -> None:
        if not self._open:
            if now - self._closed_at > CLOSING_S:
                self._transport.abort()
        elif self.congested:
            unsent = self._transport.get_write_buffer_size()
            self._read_at, self._unsent = now if unsent < self._unsent else self._read_at, unsent
            if now - self._read_at > STUCK_S:
                self._drop("slow")
        elif self._session.owes_hello and now - self._opened_at > HELLO_S:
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
        silent_ms = int((self._clock() - self._heard_at) * 1000) if self._went_silent else 0
        self._session.end(silent_ms)

    def forget(self) -> None:
        self._listener.release(self)
        self._protocol.parser.close()  # It refers to the protocol, and would keep both until a collection.
