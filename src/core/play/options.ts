/** Something that a player chooses before a run, such as a difficulty. Each choice has its own records. */
export interface ChoiceOption {
  readonly choices: readonly string[];
  readonly default: string;
  /** Any choice but the default makes the run practice, which enters no records. */
  readonly practice?: boolean;
  /** The name of a progress option. Choice number n, from 0, is offered once that progress is n or more. */
  readonly unlockedBy?: string;
}

/** A whole number kept between runs, from 0 to `most`. It comes in as an option and goes out in the status. */
export interface ProgressOption {
  readonly most: number;
}

export type OptionTable = Readonly<Record<string, ChoiceOption | ProgressOption>>;

type ValueOf<Option> = Option extends ChoiceOption ? Option['choices'][number] : number;

/** The options of one run, as the rules read them. */
export type Options<Table extends OptionTable = OptionTable> = { readonly [Name in keyof Table]: ValueOf<Table[Name]> };
