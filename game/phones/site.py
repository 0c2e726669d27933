"""The answers to requests that are not for a websocket."""

from http import HTTPStatus
from pathlib import Path

from websockets.datastructures import Headers
from websockets.http11 import Response

PAGE = Path(__file__).parent / "page"
KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


class Site:
    def __init__(self, host: str) -> None:
        """The files are read now, so that no request is ever a path on the disk."""
        self._files = {one.name: one.read_bytes() for one in PAGE.iterdir() if one.suffix in KINDS}
        self._headers = {
            "Connection": "close",
            "Cache-Control": "no-store",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            "Content-Security-Policy": "default-src 'self'; img-src data:;"
            f" connect-src ws://{host}; frame-ancestors 'none'",
        }

    def file(self, name: str) -> Response:
        name = name or "index.html"
        if name not in self._files:
            return self.not_found()
        return self._response(HTTPStatus.OK, self._files[name], KINDS[Path(name).suffix])

    def redirect(self, path: str) -> Response:
        response = self._response(HTTPStatus.FOUND, b"")
        response.headers["Location"] = path
        return response

    def not_found(self) -> Response:
        return self._response(HTTPStatus.NOT_FOUND, b"Nothing here. Scan the code again.")

    def _response(self, status: HTTPStatus, body: bytes, kind: str = "text/plain") -> Response:
        headers = Headers(self._headers)
        headers["Content-Type"] = f"{kind}; charset=utf-8"
        headers["Content-Length"] = str(len(body))
        return Response(status.value, status.phrase, headers, body)
