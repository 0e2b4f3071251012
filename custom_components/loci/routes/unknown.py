"""Refuses unknown requests under the API's path in JSON, where aiohttp would send plain text."""

from collections.abc import Iterable

from aiohttp import hdrs, web

from ..const import API_PATH
from ..loci_core.errors import BadInputError
from .base import LociView


class UnknownView(LociView):
    """Says which routes there are. They are public, so it needs no token."""

    url = f"{API_PATH}/{{rest:.*}}"
    name = "api:loci:unknown"

    def __init__(self, views: Iterable[type[LociView]]) -> None:
        """Take the routes that there are."""
        self._routes = [
            (method, str(view.url))
            for view in views
            for method in (hdrs.METH_GET, hdrs.METH_POST)
            if hasattr(view, method.lower())
        ]

    async def get(self, request: web.Request, rest: str) -> web.StreamResponse:
        """Refuse."""
        if methods := [method for method, url in self._routes if url == request.path]:
            message = f"Send this as a {' or a '.join(methods)}."
            response = self.refusal(BadInputError("wrong_method", message))
            response.headers[hdrs.ALLOW] = ", ".join(methods)
            return response
        listed = ", ".join(f"{m} {url.removeprefix(f'{API_PATH}/')}" for m, url in self._routes)
        return self.refusal(BadInputError("no_route", f"There is no such route. Use {listed}."))

    post = put = patch = delete = get
