/** node run-in-pyodide.js STEP NAME=FOLDER...: runs a step of pyodide_steps.py, with each folder at /NAME. */

import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const [step, ...folders] = argv.slice(2);
const pyodide = await loadPyodide({
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/steps:/wheels:/code" },
});
for (const folder of [`steps=${import.meta.dirname}`, ...folders]) {
  const [, name, root] = /^(\w+)=(.*)$/s.exec(folder);
  pyodide.mountNodeFS(`/${name}`, root);
}
// Models are opened here only to be described, so no network runs.
pyodide.registerJsModule("lisible_host", { openNetwork() {} });
try {
  await pyodide.runPythonAsync(`
    import importlib
    importlib.invalidate_caches()
    await importlib.import_module("pyodide_steps").${step}()
  `);
} catch (error) {
  console.error(error.message);
  globalThis.process.exitCode = 1;
}
