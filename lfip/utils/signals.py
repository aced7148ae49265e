"""Signal handling for commands that must finalize their outputs."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def interrupt_on_sigterm() -> Iterator[None]:
    """Within the context, SIGTERM and SIGHUP raise KeyboardInterrupt, as SIGINT does.

    A signal that is ignored (`nohup`) or already has a handler is left unchanged.
    """
    is_main_thread = threading.current_thread() is threading.main_thread()
    signals = [
        member
        for member in signal.Signals
        if member.name in ("SIGTERM", "SIGHUP")
        and is_main_thread
        and signal.getsignal(member) == signal.SIG_DFL
    ]
    for member in signals:
        signal.signal(member, signal.default_int_handler)
    try:
        yield
    finally:
        for member in signals:
            signal.signal(member, signal.SIG_DFL)
