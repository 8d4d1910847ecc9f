"""`samedeal serve`: the page and the game on one port."""

from contextlib import nullcontext
from functools import partial
from itertools import chain
from pathlib import Path

import click

from samedeal.cli import addresses, options
from samedeal.cli.options import Command, setting, store_options, whole_number
from samedeal.settings import Networks, Settings


def _zone(text: str) -> str:
    """An IANA zone, from its name in any letter case, or from its city alone."""
    from difflib import get_close_matches
    from zoneinfo import available_timezones

    zones = {zone.lower(): zone for zone in sorted(available_timezones() - {"localtime"}, reverse=True)}
    # Etc/GMT+2 is two hours *behind* UTC, and WEST, a summer time in Europe, is not Australia/West.
    named = (name for name in zones if "/" in name and name[:4] != "etc/" and name[-5:] != "/west")
    cities = {name.rpartition("/")[2]: zones[name] for name in named}
    wanted = text.lower().replace(" ", "_")
    if found := zones.get(wanted) or cities.get(wanted):
        return found
    # An abbreviation such as CEST names an offset, and what is spelled like it lies elsewhere.
    close = get_close_matches(wanted.rpartition("/")[2], cities, n=1, cutoff=0.8) if len(wanted) > 5 else []
    advice = f"did you mean {cities[close[0]]}?" if close else "name a place, such as Europe/Kyiv, or UTC"
    raise click.BadParameter(f"{text!r} is not a time zone; {advice}")


@click.command(cls=Command, short_help="Run the server.")
@setting(
    "--host",
    type=addresses.host,
    default="127.0.0.1",
    help="The address to listen on; 0.0.0.0 lets in your network.",
)
@setting("--port", type=whole_number(0, 65535), default=8000, metavar="N", help="0 picks a free one.")
@setting(
    "--public-url",
    type=addresses.public_url,
    metavar="URL",
    help="The address that players open, such as https://cards.example.org",
)
@setting("--passphrase", type=options.passphrase, metavar="TEXT", help="Make the server private.")
@store_options
@setting(
    "--allow-volatile-redis",
    is_flag=True,
    help="Start on a Redis with no append-only file, and lose games whenever it is killed.",
)
@setting("--workers", type=whole_number(1, 256), default=1, metavar="N", help="Processes on the port.")
@setting(
    "--timezone",
    type=_zone,
    metavar="ZONE",
    help="Where the daily challenge turns at midnight, such as Europe/Kyiv; by default, UTC.",
)
@setting(
    "--trusted-proxy",
    type=addresses.networks,
    multiple=True,
    metavar="NETWORK",
    help="Believe X-Forwarded-For from this address or network; repeat it, or use commas.",
)
@setting(
    "--metrics-from",
    type=addresses.networks,
    multiple=True,
    metavar="NETWORK",
    help="Let this address or network read /metrics, as this machine can; repeat it, or use commas.",
)
@setting(
    "--max-connections",
    type=whole_number(1, 10_000_000),
    default=Settings.max_connections,
    metavar="N",
    help="The most sockets that each worker holds.",
)
@setting(
    "--no-rate-limits",
    is_flag=True,
    help="For tests and benchmarks: lift rate limits, caps per address and player, and the pace check.",
)
def serve(
    host: str,
    port: int,
    public_url: str | None,
    passphrase: str | None,
    data_dir: Path | None,
    redis_url: str | None,
    allow_volatile_redis: bool,
    workers: int,
    timezone: str | None,
    trusted_proxy: tuple[Networks, ...],
    metrics_from: tuple[Networks, ...],
    max_connections: int,
    no_rate_limits: bool,
) -> None:
    """Run the server. Each flag can also be set by the environment variable in brackets."""
    from samedeal import listening
    from samedeal.cli import banner, worker
    from samedeal.cli.workers import supervise
    from samedeal.logs import configure_logs
    from samedeal.store.private.files import holds_a_store
    from samedeal.store.private.server import own_private_redis

    configure_logs()
    worker.interrupt_on_stop_signals()
    folder = None if redis_url else data_dir or options.default_data_dir()
    is_new = bool(folder and not holds_a_store(folder))
    # The port comes first, because it is the quickest thing to fail.
    with (
        listening.listen(host, port) as listener,
        own_private_redis(folder) if folder else nullcontext(str(redis_url)) as url,
    ):
        settings = Settings(
            redis_url=url,
            allow_volatile_redis=allow_volatile_redis,
            public_url=public_url,
            lan_urls=listening.lan_urls(listener),
            timezone=timezone or Settings.timezone,
            rate_limits=not no_rate_limits,
            trusted_proxies=tuple(chain(*trusted_proxy)),
            metrics_from=tuple(chain(*metrics_from)),
            max_connections=listening.make_room_for(max_connections),
            passphrase=passphrase,
        )
        on_ready = partial(banner.show, listening.local_url(listener), settings, folder, is_new=is_new)
        if workers == 1:
            worker.run_node(settings, listener, on_ready)
        else:
            supervise(workers, settings, listener, on_ready)
