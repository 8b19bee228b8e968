"""The watcher alone, with a build that changes the folders at the worst moment."""

import shutil
import threading
from contextlib import suppress

from sortilege.serve.watch import Watcher
from support import write_files


class Finished(Exception):
    """The only way out of `Watcher.run`."""


def test_a_pack_that_is_removed_during_a_build_leads_to_another(tmp_path):
    base, pack = (write_files(tmp_path / name, {"pack.yaml": "format: 1"}) for name in ("base", "pack"))
    builds, noticed = [], threading.Event()

    def build(edited):
        if not pack.exists():
            noticed.set()
            raise Finished
        builds.append(edited)
        if len(builds) == 1:
            write_files(pack, {"new.yaml": ""})
        else:
            shutil.rmtree(pack)
        return [base, pack]

    def serve():
        watcher = Watcher(build, tmp_path / "out")
        watcher.build()
        with suppress(Finished):
            watcher.run()

    threading.Thread(target=serve, daemon=True).start()
    assert noticed.wait(20)
