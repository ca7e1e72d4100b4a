import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_async(coroutine):
    """`asyncio.run`, in another thread: once a browser test has run, Playwright's loop occupies this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
