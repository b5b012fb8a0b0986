"""Runs the Pulumi program in the current folder, as the Python language plugin would."""

import asyncio
import os
import runpy

from pulumi.runtime import Settings, configure
from pulumi.runtime.stack import run_in_stack


def program() -> None:
    runpy.run_path("__main__.py", run_name="__main__")


async def main() -> None:
    configure(
        Settings(
            monitor=os.environ["PULUMI_MONITOR"],
            engine=os.environ["PULUMI_ENGINE"],
            organization=os.environ["PULUMI_ORGANIZATION"],
            project=os.environ["PULUMI_PROJECT"],
            stack=os.environ["PULUMI_STACK"],
            dry_run=os.environ["PULUMI_DRY_RUN"] == "true",
        )
    )
    await run_in_stack(program)


asyncio.run(main())
