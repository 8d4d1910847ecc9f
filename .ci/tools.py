"""`tools.py FOLDER NAME…` installs conda-forge's programs of those names into FOLDER/bin."""

import asyncio
import sys

import rattler


async def install(folder: str, names: list[str]) -> None:
    records = await rattler.solve(["conda-forge"], names, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, folder, show_progress=False)


if __name__ == "__main__":
    asyncio.run(install(sys.argv[1], sys.argv[2:]))
