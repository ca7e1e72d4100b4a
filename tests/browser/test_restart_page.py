from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import expect


class BadGateway(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(502)


@contextmanager
def proxy_with_nothing_behind_it(port):
    """Stands in for nginx, whose made-up certificate would rule a service worker out."""
    with ThreadingHTTPServer(("127.0.0.1", port), BadGateway) as proxy:
        Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            proxy.shutdown()


def test_a_returning_player_sees_khufus_own_page_in_place_of_a_502(open_page, own_server):
    page = open_page("/rules", on=own_server, service_workers="allow", expected_errors="net::ERR_|502")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    own_server.stop()
    with proxy_with_nothing_behind_it(own_server.port):
        page.goto("/rules/giza")
        expect(page.get_by_role("heading", level=1)).to_have_text("No connection")
