"""An ordered parallel map in bounded memory."""

import os
import threading
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue

ITEMS_PER_WORKER = 2  # how far the reader runs ahead of the consumer
READER_TIMEOUT_S = 0.5  # how long an abandoned map waits for a reader that is blocked on its source


def count_allowed_cores() -> int:
    """Return the number of logical cores in this process's affinity mask."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_ordered[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item], worker_count: int
) -> Iterator[Result]:
    """Yield `function(item)` for each item, in order, computed on `worker_count` threads.

    Unlike `Executor.map`, it reads only a few items ahead, so `items` may be endless. They are read on another
    thread, so a result is yielded as soon as it is ready, even while a camera has yet to deliver the next item.
    """
    futures: SimpleQueue[Future[Result] | BaseException | None] = SimpleQueue()
    free_slots = threading.Semaphore(ITEMS_PER_WORKER * worker_count)
    is_abandoned = threading.Event()
    executor = ThreadPoolExecutor(worker_count)

    def submit_items() -> None:
        try:
            for item in items:
                free_slots.acquire()
                if is_abandoned.is_set():
                    break
                futures.put(executor.submit(function, item))
            if isinstance(items, Generator):
                items.close()  # releases a camera
            futures.put(None)
        except BaseException as error:
            futures.put(error)

    reader = threading.Thread(target=submit_items, name="lightdefect-reader", daemon=True)
    reader.start()
    try:
        while (future := futures.get()) is not None:
            if isinstance(future, BaseException):
                raise future
            yield future.result()
            free_slots.release()
    finally:
        is_abandoned.set()
        free_slots.release()
        reader.join(READER_TIMEOUT_S)
        executor.shutdown(cancel_futures=True)
