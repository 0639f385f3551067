import { inspect } from "node:util";
import { ImportError } from "~/importing/report";
import { OFFLINE } from "./build/checkout.js";
import type { Command } from "./command";
import { UserError } from "./user-error";

/** Each is loaded when it is asked for, so that none waits for another's libraries. */
const COMMANDS = new Map<string, [summary: string, load: () => Promise<{ command: Command }>]>([
  ["start", ["Try Sufra out, with the demo venues", () => import("./commands/start")]],
  ["serve", ["Serve a real shop from this machine", () => import("./commands/serve")]],
  ["import", ["Put a menu or a venue folder online", () => import("./commands/import")]],
  ["init", ["Write a starter venue folder", () => import("./commands/init")]],
  ["export", ["Write a venue out as a folder", () => import("./commands/export")]],
  ["owner", ["Make a link to a venue's owner's pages", () => import("./commands/owner")]],
  ["desk", ["Make a link to a branch's order desk", () => import("./commands/desk")]],
  ["orders", ["List a venue's orders", () => import("./commands/orders")]],
  ["report", ["Add up a day's sales, tax and takings", () => import("./commands/report")]],
  ["qr", ["Write printable codes for a venue's tables", () => import("./commands/qr")]],
  ["keys", ["List, make and revoke a venue's keys", () => import("./commands/keys")]],
  ["webhooks", ["Send a venue's events to another system", () => import("./commands/webhooks")]],
  [
    "customer",
    ["Give a customer a link to reset their password", () => import("./commands/customer")],
  ],
  ["delete", ["Delete a venue and all that it has stored", () => import("./commands/delete")]],
  ["backup", ["Write a whole shop to one file", () => import("./commands/backup")]],
  ["restore", ["Put a backup into an empty shop", () => import("./commands/restore")]],
  ["deploy", ["Deploy to Cloudflare", () => import("./commands/deploy")]],
]);

const USAGE = [
  "Usage: sufra <command> [--help]\n",
  ...[...COMMANDS].map(([name, [summary]]) => `  ${name.padEnd(10)}${summary}`),
  "\nExample:\n  sufra import menu.csv --venue my-cafe --currency KWD",
].join("\n");

async function main([name = "--help", ...rest]: string[]): Promise<void> {
  const isHelp = (word: string): boolean => word === "--help" || word === "-h";
  if (isHelp(name)) return console.log(USAGE);
  const [, load] = COMMANDS.get(name) ?? [];
  if (!load) throw new UserError(`There is no command "${name}".\n\n${USAGE}`);
  const { command } = await load();
  return rest.some(isHelp) ? console.log(command.help) : command.run(rest);
}

const FILE_PROBLEMS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EEXIST: "a file of that name is in the way",
  ENOTDIR: "a part of that path is a file, not a folder",
  EISDIR: "that is a folder, not a file",
  ENOSPC: "the disk is full",
  EACCES: "you have no permission to use it",
};

function explain(error: unknown): string {
  if (error instanceof UserError || error instanceof ImportError) return error.message;
  if (!(error instanceof Error && "syscall" in error)) return inspect(error);
  const { code = "", path, message } = error as NodeJS.ErrnoException;
  return path && FILE_PROBLEMS[code] ? `${path}: ${FILE_PROBLEMS[code]}` : message;
}

Object.assign(process.env, OFFLINE);
// A reader such as `head` may leave before the end.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? 0 : 1),
);
main(process.argv.slice(2)).catch((error: unknown) => {
  // Only once it is written: a long list of errors would be cut short in a pipe.
  process.stderr.write(`${explain(error)}\n`, () => process.exit(1));
});
