// The steps of the build that need Node: the icons, and bytecode from the browser's own Python.
// Its arguments are the folder of what was fetched, and the folder that it works in.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";

const [fetched, stage] = process.argv.slice(2);
const require = createRequire(`${fetched}/`);

const { initWasm, Resvg } = require("@resvg/resvg-wasm");
await initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm")));
const drawing = readFileSync(`${stage}/own/viuda/web/static/img/widow.svg`);
for (const size of [192, 512]) {
  const icon = new Resvg(drawing, { fitTo: { mode: "width", value: size }, background: "#10231c" });
  writeFileSync(`${stage}/icon-${size}.png`, icon.render().asPng());
}

const python = await require("pyodide").loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/fetched", fetched);
python.mountNodeFS("/stage", stage);
python.mountNodeFS("/lib/viuda", `${stage}/own`);
try {
  python.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
  await python.runPythonAsync("await main()");
  process.exit(0);
} catch (error) {
  // Node's own report would quote a megabyte of Pyodide's source.
  console.error(error.message);
  process.exit(1);
}
