"""Batching and threaded iteration with bounded memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager

from lfip.process import get_cpu_count

MAX_THREADS = 8
MAX_PENDING_ITEMS = 64
MAX_BATCH_BYTES = 2**26


def batch_items[T](
    items: Iterable[T], batch_size: int, get_bytes: Callable[[T], int] = lambda _: 0
) -> Iterator[list[T]]:
    """Yield lists of `batch_size` items. A list ends early once it holds MAX_BATCH_BYTES."""
    batch, batch_bytes = [], 0
    for item in items:
        batch.append(item)
        batch_bytes += get_bytes(item)
        if len(batch) == batch_size or batch_bytes >= MAX_BATCH_BYTES:
            yield batch
            batch, batch_bytes = [], 0
    if batch:
        yield batch


def prefetch_batches[T](batches: Iterator[list[T]]) -> Iterator[list[T]]:
    """Yield `batches`, while a thread produces the next one."""
    with ThreadPoolExecutor(1) as pool:
        next_batch = pool.submit(next, batches, None)
        while (batch := next_batch.result()) is not None:
            next_batch = pool.submit(next, batches, None)
            yield batch


def map_in_threads[T, R](
    function: Callable[[T], R], items: Iterable[T], buffer_size: int = 0
) -> Iterator[R]:
    """Yield `function(item)` in order, computed with one thread per CPU.

    At most `buffer_size` results are buffered beyond one per thread. `Executor.map(buffersize=)`
    does the same from Python 3.14, but reading and scoring a dataset must run on 3.12.
    """
    thread_count = min(get_cpu_count(), MAX_THREADS)
    pending: deque[Future[R]] = deque()
    with ThreadPoolExecutor(thread_count) as pool:
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > thread_count + buffer_size:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


@contextmanager
def run_in_background[T](
    function: Callable[[T], None], get_bytes: Callable[[T], int]
) -> Iterator[Callable[[T], None]]:
    """Yield `submit(item)`, which queues `function(item)` on one thread.

    `submit` blocks while the queue exceeds MAX_BATCH_BYTES or MAX_PENDING_ITEMS. An exception in
    `function` is raised by a later `submit`, or when the context exits.
    """
    pending: deque[Future[None]] = deque()
    with ThreadPoolExecutor(1) as pool:

        def submit(item: T) -> None:
            pending.append(pool.submit(function, item))
            max_pending = min(MAX_BATCH_BYTES // get_bytes(item) + 1, MAX_PENDING_ITEMS)
            while pending and (len(pending) > max_pending or pending[0].done()):
                pending.popleft().result()

        yield submit
        while pending:
            pending.popleft().result()
