"""Calls a service in its own transaction, without blocking the event loop."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Concatenate

from restaurant.service.application import Application, UnitOfWork


async def run_read_transaction[**P, T](
    application: Application,
    service: Callable[Concatenate[UnitOfWork, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    return await _run_in_thread(
        application.begin_read(), lambda unit: service(unit, *args, **kwargs)
    )


async def run_write_transaction[**P, T](
    application: Application,
    service: Callable[Concatenate[UnitOfWork, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    return await _run_in_thread(
        application.begin_transaction(), lambda unit: service(unit, *args, **kwargs)
    )


async def _run_in_thread[T](
    transaction: AbstractContextManager[UnitOfWork], call: Callable[[UnitOfWork], T]
) -> T:
    def run_transaction() -> T:
        with transaction as unit:
            return call(unit)

    return await asyncio.to_thread(run_transaction)
