"""`samedeal serve`: the page and the game on one port."""

import argparse

from samedeal.cli import values
from samedeal.cli.flags import Accumulate, Commands, add_flag, add_switch
from samedeal.cli.store_flags import add_store_flags, data_dir
from samedeal.settings import Settings


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "serve",
        help="run the server",
        description="Run the server. Each flag can also be set by the environment variable in brackets.",
    )
    add_flag(
        parser,
        "--host",
        values.host,
        default="127.0.0.1",
        help="the address to listen on; 0.0.0.0 lets in your network (default: 127.0.0.1)",
    )
    add_flag(
        parser,
        "--port",
        values.whole_number(0, 65535),
        default=8000,
        help="the port to listen on; 0 picks a free one (default: 8000)",
    )
    add_flag(
        parser,
        "--public-url",
        values.public_url,
        metavar="URL",
        help="the address in invitations, such as https://cards.example.org",
    )
    add_store_flags(parser)
    add_flag(
        parser,
        "--workers",
        values.whole_number(1, 256),
        default=1,
        metavar="N",
        help="how many processes share the port (default: 1)",
    )
    add_flag(
        parser,
        "--timezone",
        values.timezone,
        metavar="ZONE",
        help="where the daily challenge turns at midnight, such as Europe/Kyiv (default: UTC)",
    )
    add_flag(
        parser,
        "--trusted-proxy",
        values.networks,
        action=Accumulate,
        default=(),
        metavar="NETWORK",
        help="believe X-Forwarded-For from this address or network; repeat it, or use commas",
    )
    add_flag(
        parser,
        "--max-connections",
        values.whole_number(1, 10_000_000),
        default=Settings.max_connections,
        metavar="N",
        help=f"the most sockets that each worker holds (default: {Settings.max_connections})",
    )
    add_switch(
        parser,
        "--no-rate-limits",
        help="for tests and benchmarks: lift rate limits, caps per address and player, and the pace check",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from contextlib import nullcontext
    from functools import partial

    from samedeal import listening
    from samedeal.cli import banner, worker, workers
    from samedeal.logs import configure_logs
    from samedeal.store.private import own_private_redis

    configure_logs()
    worker.interrupt_on_stop_signals()
    folder = None if args.redis_url else data_dir(args)
    # The port comes first, because it is the quickest thing to fail.
    with (
        listening.listen(args.host, args.port) as listener,
        own_private_redis(folder) if folder else nullcontext(args.redis_url) as redis_url,
    ):
        settings = Settings(
            redis_url=redis_url,
            public_url=args.public_url,
            lan_url=listening.lan_url(listener),
            timezone=args.timezone or Settings.timezone,
            rate_limits=not args.no_rate_limits,
            trusted_proxies=args.trusted_proxy,
            max_connections=listening.make_room_for(args.max_connections),
        )
        on_ready = partial(banner.show, listening.local_url(listener), settings, folder)
        if args.workers == 1:
            worker.run_node(settings, listener, on_ready)
        else:
            workers.supervise(args.workers, settings, listener, on_ready)
    return 0
