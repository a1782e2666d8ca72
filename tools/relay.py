"""Runs rust-nostr's relay on loopback, in memory, and prints its address once it listens."""

import argparse
import asyncio
import os
import signal
import sys

from nostr_sdk import LocalRelayBuilder, NostrSdkError, RateLimit

# A device writes each of its slots at most once a second, and a GM has several for each player.
ROOMY_EVENTS_PER_MINUTE = 6000
SUBSCRIPTIONS_PER_SOCKET = 500
PARENT_CHECK_SECONDS = 0.2


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, help="any free one, if left out")
    parser.add_argument(
        "--events-per-minute", type=int, default=ROOMY_EVENTS_PER_MINUTE, help="for each socket"
    )
    parser.add_argument("--parent", type=int, help="stop when this process, its parent, ends")
    return parser.parse_args()


async def serve(port: int | None, events_per_minute: int, parent: int | None) -> None:
    limit = RateLimit(max_reqs=SUBSCRIPTIONS_PER_SOCKET, notes_per_minute=events_per_minute)
    builder = LocalRelayBuilder().addr("127.0.0.1").rate_limit(limit)
    relay = (builder.port(port) if port else builder).build()
    await relay.run()
    print(await relay.url(), flush=True)
    # Watched, since a parent that is killed cannot pass a signal on.
    while parent in (None, os.getppid()):
        await asyncio.sleep(PARENT_CHECK_SECONDS)
    relay.shutdown()


def main() -> None:
    arguments = parse_arguments()
    # Ctrl-C needs no traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        asyncio.run(serve(arguments.port, arguments.events_per_minute, arguments.parent))
    except (NostrSdkError, ValueError) as error:
        sys.exit(f"The relay could not start: {error}")


if __name__ == "__main__":
    main()
