"""Concurrent reading of live sources, which block between items and may never end."""

import queue
import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress

POLL_SECONDS = 0.05


def read_concurrently[T](
    iterators: Sequence[Iterator[T]], queue_size: int
) -> Generator[T, None, None]:
    """Consume each iterator in its own thread, and yield the items in order of arrival.

    At most `queue_size` items are buffered. An iterator's exception is re-raised here. Closing
    the generator joins the threads, so the iterators' resources can then be released.
    """
    # Each message is a 1-tuple with an item, or an exception.
    messages: queue.Queue[tuple[T] | BaseException] = queue.Queue(queue_size)
    stop_event = threading.Event()

    def send_message(message: tuple[T] | BaseException) -> bool:
        # The second condition lets the interpreter exit if the generator is never closed.
        while not stop_event.is_set() and threading.main_thread().is_alive():
            with suppress(queue.Full):
                messages.put(message, timeout=POLL_SECONDS)
                return True
        return False

    def forward_items(iterator: Iterator[T]) -> None:
        try:
            for item in iterator:
                if not send_message((item,)):
                    break
        except BaseException as error:
            send_message(error)

    threads = [threading.Thread(target=forward_items, args=(iterator,)) for iterator in iterators]
    for thread in threads:
        thread.start()
    try:
        while any(thread.is_alive() for thread in threads) or not messages.empty():
            try:
                message = messages.get(timeout=POLL_SECONDS)
            except queue.Empty:
                continue
            if isinstance(message, BaseException):
                raise message
            yield message[0]
    finally:
        stop_event.set()
        for thread in threads:
            thread.join()
