"""Debian's Firefox, driven through its own Marionette protocol: Playwright can only drive a patched build."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

from support import skip_without

_PATIENCE_SECONDS = 60
_PREFERENCES = {
    # Remote control would otherwise change many settings, and relax the policy for files.
    "remote.prefs.recommended": False,
    "security.fileuri.strict_origin_policy": True,
    # Firefox picks a free port, and writes it in the profile.
    "marionette.port": 0,
    # With no names to look up and no proxy, Firefox's background services reach nothing.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
}


def _until(find, what):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < deadline, f"Firefox never gave {what}"
        time.sleep(0.1)
    return found


class Firefox:
    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.send("NewSession")

    def _receive(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%b" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result

    def open(self, address):
        self.send("Navigate", url=address)

    def wait_for(self, selector, text=""):
        """The first visible element that fits `selector` and holds `text`."""
        script = """return [...document.querySelectorAll(arguments[0])]
            .find(element => element.checkVisibility() && element.textContent.includes(arguments[1]))"""
        found = _until(
            lambda: self.send("ExecuteScript", script=script, args=[selector, text])["value"],
            f"{selector} with {text!r}",
        )
        return next(iter(found.values()))

    def click(self, selector, text=""):
        self.send("ElementClick", id=self.wait_for(selector, text))

    def type(self, selector, text):
        self.send("ElementSendKeys", id=self.wait_for(selector), text=text)


@contextmanager
def running_firefox(profile):
    program = shutil.which("firefox-esr")
    skip_without(program, "Firefox")
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in _PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines), encoding="utf-8")
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port_file = profile / "MarionetteActivePort"
            port = _until(lambda: port_file.exists() and port_file.read_text(encoding="utf-8"), "its port")
            with (
                socket.create_connection(("127.0.0.1", int(port)), 2 * _PATIENCE_SECONDS) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield Firefox(stream)
        finally:
            process.terminate()
