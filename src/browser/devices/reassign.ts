/** The keys, or the gamepad inputs, of each action, by its name. */
export type Assignments = Readonly<Record<string, readonly string[]>>;

/**
 * Makes `input` the only one that controls the action `name`, and returns the actions that change. An action that loses
 * its only input gets the ones that were given up, so that none is left without.
 */
export function reassign(current: Assignments, name: string, input: string): Assignments {
  const without = (inputs: readonly string[] = []): string[] => inputs.filter((other) => other !== input);
  const losers = Object.entries(current)
    .filter(([, inputs]) => inputs.includes(input))
    .map(([other, inputs]) => [other, without(inputs.length > 1 ? inputs : current[name])]);
  return { ...Object.fromEntries(losers), [name]: [input] };
}
