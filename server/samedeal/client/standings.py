"""Turns compact standings back into the `standings` frames that a plain client gets."""

from samedeal.client.wire import Frame


class Expander:
    def __init__(self) -> None:
        self._rows: dict[str, dict[int, Frame]] = {}
        self._orders: dict[str, list[str]] = {}

    def expand(self, frame: Frame) -> Frame:
        """Any other frame is given back as it is."""
        if frame["type"] not in ("standings", "tick"):
            return frame
        room = frame["room"]
        known = self._rows.setdefault(room, {})
        if frame["type"] == "standings":
            self._orders[room] = list(frame["order"])
            known |= {row.pop("n"): dict(row) for row in frame["rows"] if "n" in row}
            return frame
        for n, moves, progress, time_ms in frame["rows"]:
            score = known[n]["score"] + known[n]["moves"] - moves
            known[n].update(score=score, moves=moves, progress=progress, time_ms=time_ms)
        if "order" in frame:
            self._orders[room] = [known[n]["player"] for n in frame["order"]]
        rows = [dict(known[n]) for n, *_ in frame["rows"]]
        return {
            "type": "standings",
            "room": room,
            "order": list(self._orders[room]),
            "rows": rows,
            "push": True,
        }

    def forget(self, room: str) -> None:
        self._rows.pop(room, None)
        self._orders.pop(room, None)
