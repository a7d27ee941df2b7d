// The seating engine: seeded evenings from seating.rs, then each of its refusals put to an exact solver.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const CHECK = 'source scripts/lib/tools.sh; need_ortools; "$ORTOOLS_PYTHON" benches/seating/exact.py "$REFUSALS"';

const folder = mkdtempSync(join(tmpdir(), "seating-"));
const options = { stdio: "inherit", env: { ...process.env, REFUSALS: join(folder, "refusals.jsonl") } };
try {
  execFileSync("cargo", ["bench", "--quiet", "--bench", "seating"], options);
  execFileSync("bash", ["-c", CHECK], options);
} finally {
  rmSync(folder, { recursive: true });
}
