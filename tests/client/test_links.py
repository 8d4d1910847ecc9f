import pytest

from samedeal.client.links import room_code, socket_url


@pytest.mark.parametrize(
    ("pasted", "url"),
    [
        ("https://cards.example.org/r/7K3M9QXD", "wss://cards.example.org/ws"),
        ("  <HTTPS://cards.example.org/r/7k3m-9qxd/watch?from=chat#top>\r\n", "wss://cards.example.org/ws"),
        ("“http://192.168.1.5:8000/r/7K3M%209QXD/”.", "ws://192.168.1.5:8000/ws"),
        ("localhost:8000/r/7K3M9QXD", "ws://localhost:8000/ws"),
        ("http://[::1]:8000/r/7K3M9QXD", "ws://[::1]:8000/ws"),
        ("Race me at Spider: https://cards.example.org/r/7K3M9QXD, now!", "wss://cards.example.org/ws"),
        ("[the race](https://cards.example.org/r/7K3M9QXD)", "wss://cards.example.org/ws"),
    ],
)
def test_a_pasted_link_gives_its_server_and_its_room(pasted, url):
    assert (socket_url(pasted), room_code(pasted)) == (url, "7K3M9QXD")


@pytest.mark.parametrize("typed", ["01K3M9Q1", "oik3 m9ql", " 0l-k3-m9-qi\n"])
def test_a_code_is_read_as_people_type_it(typed):
    assert room_code(typed) == "01K3M9Q1"


@pytest.mark.parametrize("text", ["", "7K3M9QX", "7K3M9QXDD", "https://example.org/daily", "example.org/r/"])
def test_what_names_no_room_is_refused_with_an_example(text):
    with pytest.raises(ValueError, match="neither a room's link"):
        room_code(text)


@pytest.mark.parametrize(
    "text", ["", "ftp://example.org", "http://", "example.org:port", "http://[::1", "a b"]
)
def test_what_names_no_server_is_refused_with_an_example(text):
    with pytest.raises(ValueError, match="not a server's address"):
        socket_url(text)
