import json
import subprocess

from fourfold import packaged_files
from fourfold.pages.scripts import compiled_registry


def run_module(module, function, argument=None, *, registry):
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
