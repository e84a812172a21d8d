"""Route declarations. By default, a page is restricted to its restaurant's staff and owners."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from starlette.responses import Response

Handler = Callable[..., Response]


class AccessPolicy(Enum):
    PUBLIC = auto()
    ANY_ACCOUNT = auto()
    # A path that names a {restaurant} is for its staff and the owners. Any other is for owners.
    BY_PATH = auto()


class ThreadPool(Enum):
    """Separate pools, so that queued reports or logins do not delay the order board."""

    DEFAULT = auto()
    PASSWORD_HASHING = auto()
    LONG_RUNNING = auto()


@dataclass(frozen=True)
class PageRoute:
    method: str
    path: str
    handler: Handler  # Blocking. Takes the `RequestContext` and the resolved path parameters.
    access: AccessPolicy
    thread_pool: ThreadPool


class PageRouter(list[PageRoute]):
    def get(
        self,
        path: str,
        access: AccessPolicy = AccessPolicy.BY_PATH,
        thread_pool: ThreadPool = ThreadPool.DEFAULT,
    ) -> Callable[[Handler], Handler]:
        return self._register_route("GET", path, access, thread_pool)

    def post(
        self,
        path: str,
        access: AccessPolicy = AccessPolicy.BY_PATH,
        thread_pool: ThreadPool = ThreadPool.DEFAULT,
    ) -> Callable[[Handler], Handler]:
        return self._register_route("POST", path, access, thread_pool)

    def _register_route(
        self, method: str, path: str, access: AccessPolicy, thread_pool: ThreadPool
    ) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.append(PageRoute(method, path, handler, access, thread_pool))
            return handler

        return register
