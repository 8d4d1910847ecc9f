"""Flags and variables, as people type them."""

from ipaddress import ip_network
from itertools import chain
from pathlib import Path
from types import SimpleNamespace

import pytest

from samedeal.cli import main, serve


@pytest.fixture
def parse(monkeypatch):
    def parse(*flags, **variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        given = SimpleNamespace()
        monkeypatch.setattr(serve.serve, "callback", vars(given).update)
        assert main(["serve", *flags]) == 0
        given.trusted_proxy = tuple(chain(*given.trusted_proxy))
        return given

    return parse


def networks(*texts):
    return tuple(map(ip_network, texts))


UNDERSTOOD = [
    ("host", "[::1]", "::1"),
    ("host", "localhost", "localhost"),
    ("port", " 8080\r", 8080),
    ("port", '"8080"', 8080),
    ("workers", "4", 4),
    ("max_connections", "50,000", 50_000),
    ("data_dir", "~/my games", Path.home() / "my games"),
    ("public_url", "HTTPS://Cards.Example.org:443/", "https://cards.example.org"),
    ("public_url", "http://[::1]:8000", "http://[::1]:8000"),
    ("public_url", "https://Straße.example", "https://xn--strae-oqa.example"),
    ("public_url", "https://карти.example", "https://xn--80aqezk.example"),
    ("redis_url", "localhost:6379", "redis://localhost:6379"),
    ("redis_url", "valkeys://me:p%2Fw@store.example/2", "rediss://me:p%2Fw@store.example/2"),
    ("redis_url", "/run/redis.sock", "unix:///run/redis.sock"),
    ("timezone", "europe/kyiv", "Europe/Kyiv"),
    ("timezone", "New York", "America/New_York"),
    ("timezone", "utc", "UTC"),
    ("passphrase", "open sesame ", "open sesame"),
    ("trusted_proxy", "10.1.2.3/8, ::1", networks("10.0.0.0/8", "::1")),
    ("trusted_proxy", "localhost", networks("127.0.0.1", "::1")),
]

REFUSED = [
    ("host", "0.0.0.0:8000", "the port goes in --port"),
    ("host", "http://example.org", "--public-url"),
    ("port", "80a", "from 0 to 65535"),
    ("port", "65536", "from 0 to 65535"),
    ("workers", "0", "from 1 to 256"),
    ("max_connections", "1,5", "not a whole number"),
    ("public_url", "cards.example.org", "must start with https://"),
    ("public_url", "https://example.org/cards", "has a path"),
    ("public_url", 'https://a"b.example', "not a web address"),
    ("redis_url", "postgres://me:hunter2@store.example", "must start with redis://"),
    ("redis_url", "redis://:hunter2/x@store.example", "%2F"),
    ("redis_url", "redis://:hunter2#x@store.example", "%23"),
    ("timezone", "Europe/Berln", "did you mean Europe/Berlin?"),
    ("timezone", "GMT+2", "name a place"),
    *(("timezone", short, "name a place") for short in ("CEST", "AEST", "EEST", "WEST", "PDT", "IST")),
    ("passphrase", " ", "1 to 200"),
    ("passphrase", "caf\udce9", "UTF-8"),
    ("trusted_proxy", "caddy", "'caddy' is not an IP address"),
]


def flag(name):
    return "--" + name.replace("_", "-")


@pytest.mark.parametrize(("name", "typed", "meant"), UNDERSTOOD)
def test_a_value_means_the_same_as_a_flag_and_as_a_variable(parse, name, typed, meant):
    assert getattr(parse(flag(name), typed), name) == meant
    assert getattr(parse(**{f"SAMEDEAL_{name.upper()}": typed}), name) == meant


@pytest.mark.parametrize(("name", "typed", "advice"), REFUSED)
def test_a_bad_value_is_refused_with_advice_and_no_password(parse, capsys, name, typed, advice):
    with pytest.raises(SystemExit):
        parse(flag(name), typed)
    said = capsys.readouterr().err
    assert flag(name) in said.splitlines()[-1]
    assert advice in said
    assert "hunter2" not in said


def test_a_bad_variable_is_named(parse, capsys):
    with pytest.raises(SystemExit):
        parse(SAMEDEAL_NO_RATE_LIMITS="maybe")
    assert "SAMEDEAL_NO_RATE_LIMITS" in capsys.readouterr().err


@pytest.mark.parametrize(("typed", "meant"), [("1", True), ("Yes", True), ("false", False), ("", False)])
def test_a_switch_reads_its_variable_as_yes_or_no(parse, typed, meant):
    assert parse(SAMEDEAL_NO_RATE_LIMITS=typed).no_rate_limits is meant


def test_a_flag_beats_its_variable_even_a_bad_one(parse):
    assert parse("--port", "9000", SAMEDEAL_PORT="nonsense").port == 9000


def test_the_port_that_kubernetes_sets_for_a_service_of_this_name_is_not_taken_for_a_setting(parse):
    assert parse(SAMEDEAL_PORT="tcp://10.0.0.7:8000").port == 8000


def test_a_flag_can_be_cut_short_unless_that_fits_another(parse):
    given = parse("--public=https://example.org", "--max", "5")
    assert (given.public_url, given.max_connections) == ("https://example.org", 5)
    with pytest.raises(SystemExit, match="2"):
        parse("--p", "5")


def test_repeated_proxies_add_up_and_replace_the_variable(parse):
    args = parse("--trusted-proxy", "10.0.0.1", "--trusted-proxy", "10.0.0.2", SAMEDEAL_TRUSTED_PROXY="::1")
    assert args.trusted_proxy == networks("10.0.0.1", "10.0.0.2")


def test_no_command_shows_the_commands(capsys):
    assert main([]) == 2
    assert "serve" in capsys.readouterr().out
