"""Series and rated matches, played through any fault."""

import asyncio


async def series(racers, chance, history):
    """A series of two rounds or so: a `next_round` that is resent late may start one more."""
    host = racers[0]
    settings = {"game": "spider1", "countdown_s": 1, "time_limit_s": chance.randint(2, 4)}
    await _start_afresh(racers)
    code = (await host.ask("create_series", key=str(chance.random()), **settings))["series"]
    history.series.append(code)
    for racer in racers:
        racer.series = code
    for number in range(2):
        for racer in racers:
            await racer.ask("join_series", series=code)
        await host.ask("configure_series", series=code, seed=f"{code}-{number}")
        if room := (await host.ask("next_round", series=code)).get("room"):
            await asyncio.gather(*(_play_briefly(racer, room) for racer in racers))
        while (await host.ask("join_series", series=code))["state"] == "playing":
            await asyncio.sleep(0.1)


async def match(racers, chance, history):
    """They usually meet each other, live. After a fault one may meet the other's recorded game."""

    async def play(racer):
        await _play_briefly(racer, (await racer.ask("find_match", game="spider1"))["room"])

    await _start_afresh(racers)
    await asyncio.gather(*map(play, racers))


async def _start_afresh(racers):
    for racer in racers:
        racer.room = racer.series = None
        await racer.close()


async def _play_briefly(racer, room):
    """Up to three moves that are legal in any deal, and a resignation."""
    if (await racer.ask("join", room=room))["type"] == "error":
        return  # They were not dealt in, and the round is over.
    racer.room = room
    while (await racer.ask("table", room=room)).get("code") == "not_started":
        await asyncio.sleep(0.1)
    for seq in range(racer.chance.randint(0, 3)):
        await racer.ask("move", room=room, seq=seq, move="deal")
    await racer.ask("resign", room=room)
