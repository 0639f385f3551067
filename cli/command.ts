import { type ParseArgsConfig, parseArgs } from "node:util";
import { isIsoDate } from "~/domain/clock-text";
import { UserError } from "./user-error";

type Options = NonNullable<ParseArgsConfig["options"]>;

export type Flags<Of extends Options> = {
  readonly [Name in keyof Of]?: Of[Name]["type"] extends "string" ? string : boolean;
};

/** A flag that takes a value. */
export const TEXT = { type: "string" } as const;

export interface Command {
  readonly help: string;
  run(words: string[]): Promise<void>;
}

interface Definition<Of extends Options> {
  readonly help: string;
  /** What its one argument is, if it has one. */
  readonly takes?: string;
  readonly options: Of;
  run(argument: string, flags: Flags<Of>): Promise<void>;
}

/** A mistake in the words is answered with the command's help. */
export function defineCommand<const Of extends Options>({
  help,
  takes,
  options,
  run,
}: Definition<Of>): Command {
  const parse = (args: string[]): [string, Flags<Of>] => {
    try {
      const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
      const [argument = "", extra] = takes ? positionals : ["", ...positionals];
      if (extra !== undefined) throw new Error(`Unexpected "${extra}".`);
      if (takes && !argument) throw new Error(`Name ${takes}.`);
      return [argument, values as Flags<Of>];
    } catch (error) {
      throw new UserError(`${(error as Error).message.split(". ")[0]}\n\n${help}`);
    }
  };
  return { help, run: async (words) => run(...parse(words)) };
}

export function requireDate(flag: string, value: string | undefined): void {
  if (value !== undefined && !isIsoDate(value))
    throw new UserError(`--${flag}: Expected a date such as 2027-03-01, not "${value}"`);
}
