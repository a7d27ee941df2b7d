// Shadow Treasure's rules, which are timed natively by treasure.rs.

import { execFileSync } from "node:child_process";

execFileSync("cargo", ["bench", "--locked", "--quiet", "--bench", "treasure"], { stdio: "inherit" });
