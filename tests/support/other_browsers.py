"""Firefox and WebKit. Each gives a function that opens an address and awaits a JavaScript expression."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from itertools import count

from selenium.webdriver import Remote, WebKitGTKOptions
from websocket import create_connection

PATIENCE = 120


@contextmanager
def _running(*command, home, **options):
    assert shutil.which(command[0]), f"{command[0]} is not on PATH. Run: make browsers"
    environment = os.environ | {"HOME": str(home), "TMPDIR": str(home)}
    with subprocess.Popen(command, env=environment, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def _wait_for(attempt, process):
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        assert process.poll() is None, f"{process.args} stopped"
        assert time.monotonic() < deadline, f"{process.args} did not start"
        time.sleep(0.1)
    return result


@contextmanager
def firefox(folder):
    """Firefox speaks WebDriver BiDi itself, so it needs no driver."""
    log = folder / "firefox.log"
    command = ["firefox-esr", "--headless", "--profile", folder, "--remote-debugging-port=0"]
    with log.open("w") as output, _running(*command, home=folder, stderr=output) as process:
        address = _wait_for(lambda: re.search(r"listening on (ws://\S+)\n", log.read_text()), process)[1]
        with closing(create_connection(f"{address}/session", PATIENCE, suppress_origin=True)) as channel:
            ids = count()

            def call(method, **params):
                channel.send(json.dumps({"id": next(ids), "method": method, "params": params}))
                reply = json.loads(channel.recv())
                assert reply["type"] == "success", reply
                return reply["result"]

            call("session.new", capabilities={})
            tab = call("browsingContext.create", type="tab")["context"]

            def visit(url, expression):
                call("browsingContext.navigate", context=tab, url=url, wait="complete")
                source = f"{expression}.then(JSON.stringify)"
                reply = call("script.evaluate", expression=source, target={"context": tab}, awaitPromise=True)
                assert reply["type"] == "success", reply
                return json.loads(reply["result"]["value"])

            yield visit


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with _running(
        "xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}", home=folder
    ) as process:
        _wait_for(is_listening, process)
        with Remote(f"http://127.0.0.1:{port}", options=WebKitGTKOptions()) as driver:
            driver.set_script_timeout(PATIENCE)

            def visit(url, expression):
                driver.get(url)
                return json.loads(driver.execute_script(f"return {expression}.then(JSON.stringify)"))

            yield visit
