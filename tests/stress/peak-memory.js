import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STATUS = "/proc/self/status";

// Loaded into the command under test. On Linux, maxRSS counts the process that it was forked from too.
process.on("exit", () => {
  const peak = existsSync(STATUS)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))[1]
    : process.resourceUsage().maxRSS;
  writeFileSync("peak-kilobytes", String(peak));
});
