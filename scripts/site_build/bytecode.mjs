// `node bytecode.mjs FOLDER` turns each .py file there into a .pyc. Only Pyodide's own Python can
// write bytecode that it reads. The libraries lose their docstrings, to be smaller.

import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/python", process.argv[2]);
try {
  python.runPython(`
import importlib, sys
from pathlib import Path
from py_compile import PycInvalidationMode, compile

root = Path("/python")
for source in list(root.rglob("*.py")):
    optimize, mode = 0 if "schotten" in source.parts else 2, PycInvalidationMode.UNCHECKED_HASH
    compile(source, source.with_suffix(".pyc"), None, True, optimize, mode)
    source.unlink()

# A module that was left out must stop the build, and not a player.
sys.path[:] = [str(root)]
for package in "offline", "tables", "coach", "bots", "search":
    for file in root.glob(f"schotten/{package}/**/[!_]*.pyc"):
        importlib.import_module(".".join(file.relative_to(root).with_suffix("").parts))
import charset_normalizer, numpy.random, schotten.core.qr
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
