/** An error whose message is meant for a person: it names the cause and says what to do. */
export class GameError extends Error {
  // Programs written for the first release may test for this name.
  override name = 'Mistake';
}

/** Why something from outside was rejected. The arcade has a message for each, in every language. */
export type DataErrorReason =
  | 'notReplay'
  | 'notBackup'
  | 'cutOff'
  | 'edited'
  | 'malformed'
  | 'tooLarge'
  | 'newerFormat'
  | 'otherRules'
  | 'noInputs'
  | 'badSeed';

/** An error in a replay, link or backup. */
export class DataError extends GameError {
  readonly reason: DataErrorReason;

  constructor(reason: DataErrorReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

const LONGEST_QUOTE = 40;

/** Quotes outside text for a message, cut short and with control characters escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** Finds an entry by a name that came from outside, or lists the names that there are. */
export function lookUp<T>(table: Readonly<Record<string, T>>, name: string, kind: string): T {
  const found = Object.hasOwn(table, name) ? table[name] : undefined;
  if (found !== undefined) return found;
  const names = Object.keys(table);
  const advice = names.length > 0 ? `Choose one of: ${names.join(', ')}.` : 'There are none to choose from.';
  throw new GameError(`There is no ${kind} called ${quote(name)}. ${advice}`);
}

/** What was thrown, as one line. A `GameError` is written to be read as it is. */
export function describeError(error: unknown): string {
  return error instanceof GameError ? error.message : String(error);
}
