// A seeded summer in the inn's garden, under three ways of taking its bookings.

import { execFileSync } from "node:child_process";

execFileSync("cargo", ["bench", "--locked", "--quiet", "--bench", "terrace"], { stdio: "inherit" });
