import json
import shutil
import subprocess

import pytest

from fourfold import engine, output, packaged_files
from fourfold.evaluation import packaged_registry
from fourfold.pages.scripts import compiled_registry


@pytest.fixture(scope="session")
def registry():
    return packaged_registry()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site."""
    folder = tmp_path_factory.mktemp("site")
    output.publish(folder, "site", engine.build_site(packaged_files.CONFIG))
    return folder


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An editable copy of the guide, as the working folder."""
    folder = tmp_path / "edition"
    shutil.copytree(packaged_files.DOCS, folder / "docs")
    shutil.copy(packaged_files.CONFIG, folder)
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture(scope="session")
def js(registry):
    """js("core/random.js", "(m, seed) => m.seededRandom(seed)()", 7) runs a source module in Node.

    The argument and the result travel as JSON, with NaN and the infinities kept.
    """

    def run(module, function, argument=None, registry=registry):
        url = (packaged_files.ROOT / "widgets/src" / module).as_uri()
        script = f"""
            globalThis.FOURFOLD_REGISTRY = {compiled_registry(registry)};
            const result = await ({function})(await import("{url}"), {json.dumps(argument)});
            const keep = (_, v) => typeof v === "number" && !Number.isFinite(v) ? {{ float: `${{v}}` }}
              : ArrayBuffer.isView(v) ? [...v] : v;
            process.stdout.write(JSON.stringify(result, keep));
        """
        done = subprocess.run(["node", "--input-type=module"], input=script, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr[-2000:]
        return json.loads(done.stdout, object_hook=lambda o: float(o["float"]) if set(o) == {"float"} else o)

    return run
