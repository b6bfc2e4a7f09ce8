/** An error whose message is meant for a person: it names the cause and says what to do. */
export class Mistake extends Error {
  override name = 'Mistake';
}

/** Why something from outside was turned away. The shell has a message for each, in every language. */
export type Reason =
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

/** A mistake in a replay, link or backup. */
export class Refusal extends Mistake {
  readonly reason: Reason;

  constructor(reason: Reason, message: string) {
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
  throw new Mistake(`There is no ${kind} called ${quote(name)}. ${advice}`);
}
