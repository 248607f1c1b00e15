"""A Dask cluster as a `concurrent.futures.Executor`."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any

from ..errors import UserError

CONNECT_SECONDS = 10


class Cluster(Executor):
    """It connects when first needed, so that a job with nothing to share out needs no cluster."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._client: Any = None

    def connect(self) -> int:
        """How many workers there are. It blocks."""
        try:
            from distributed import Client
        except ImportError:
            raise UserError('TIPOFF_DASK needs the dask extra: in the clone, pip install ".[dask]"') from None
        try:
            if self._client is None:
                connect: Any = Client  # it has no annotations
                self._client = connect(self._address, timeout=CONNECT_SECONDS, set_as_default=False)
            workers = len(self._client.nthreads())
        except (OSError, ValueError, TypeError) as error:
            raise UserError(f"cannot reach the Dask scheduler in TIPOFF_DASK ({error})") from None
        if not workers:
            raise UserError(f"the Dask scheduler at {self._address} has no workers")
        return workers

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        if self._client is None:
            self.connect()
        future: Future[Any] = self._client.get_executor(pure=False).submit(_Task(fn, args, kwargs))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Whatever is still running is cancelled."""
        if client := self._client:
            self._client = None
            client.close()


class _Task:
    """Dask logs the arguments of a task that fails, and these hold chat."""

    def __init__(self, function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self._call = function, args, kwargs

    def __call__(self) -> Any:
        function, args, kwargs = self._call
        return function(*args, **kwargs)
