import type { ChoiceOption, Conditions, Game } from 'oraksil';

type Progress = Readonly<Record<string, number>>;

/** The choices that a mode offers, by name. */
export function choicesOf(game: Game, mode: string): [name: string, option: ChoiceOption][] {
  return (game.modes[mode]?.options ?? Object.keys(game.options)).flatMap((name) => {
    const option = game.options[name];
    return option && 'choices' in option ? [[name, option]] : [];
  });
}

/** The key under which one of a game's progress options is saved. */
export function progressKey(game: Game, name: string): string {
  return `${game.id}/${name}`;
}

export function isLocked(game: Game, progress: Progress, option: ChoiceOption, choice: string): boolean {
  if (!option.unlockedBy || choice === option.default) return false;
  return option.choices.indexOf(choice) > (progress[progressKey(game, option.unlockedBy)] ?? 0);
}

/** The level after this run's, if the game has levels and that one is open. */
export function nextLevel(
  game: Game,
  progress: Progress,
  { mode, options }: Conditions,
): { name: string; choice: string } | undefined {
  for (const [name, option] of choicesOf(game, mode)) {
    const choice = option.choices[option.choices.indexOf(String(options[name])) + 1];
    if (choice && option.unlockedBy && !option.practice && !isLocked(game, progress, option, choice))
      return { name, choice };
  }
  return undefined;
}
