"""Series, leagues and rated matches, played through any fault."""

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


async def league(racers, chance, history):
    """A club's own deal, a leaver, and the final. tests/clubs has a node killed as a season ends."""
    owner, *_, leaver = racers
    await _start_afresh(racers)
    for racer in racers:
        racer.token = None  # New players, since one may belong to only 20 clubs.
    club = (
        await owner.ask("create_club", name="League", game="klondike1", own_deals=True, teams=["A", "B"])
    )["club"]

    async def play_the_day(racer):
        await racer.ask("join_club", club=club)
        await racer.ask("set_team", club=club, team=racer.chance.choice("AB"))
        room = (await racer.ask("daily", club=club))["room"]
        await racer.ask("join", room=room)
        await racer.ask("start", room=room)
        await _play_briefly(racer, room)

    await asyncio.gather(*map(play_the_day, racers))
    await leaver.ask("leave_club", club=club)
    settings = {"game": "spider1", "countdown_s": 1, "time_limit_s": 2, "rounds": 1, "qualify": 2}
    code = (await owner.ask("create_series", key=club, club=club, seed=club, **settings))["series"]
    for racer in racers:
        racer.series = code
        await racer.ask("join_series", series=code)
    if room := (await owner.ask("next_round", series=code)).get("room"):
        await asyncio.gather(*(_play_briefly(racer, room) for racer in racers))
    while (await owner.ask("join_series", series=code))["state"] == "playing":
        await asyncio.sleep(0.1)
    history.leagues += 1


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
