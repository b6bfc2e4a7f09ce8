/** A change of scene: the screen is covered, the scene changes unseen, and the screen is uncovered. It is plain data. */
export interface Transition<Scene = string> {
  /** Where it leads. `null` once the change has been made. */
  to: Scene | null;
  /** How much of the screen is covered, from 0 to `ticks`. */
  covered: number;
  /** How long covering takes, and uncovering too. */
  readonly ticks: number;
}

export function createTransition<Scene = string>(ticks = 15): Transition<Scene> {
  return { to: null, covered: 0, ticks: Math.max(Math.ceil(ticks), 1) };
}

/** Starts covering the screen. While that is under way, asking again changes nothing, so it is safe on every tick. */
export function startTransition<Scene>(transition: Transition<Scene>, to: NoInfer<Scene>): void {
  transition.to ??= to;
}

/** Plays one tick. On the one in which the screen is fully covered, it gives the scene to change to. */
export function stepTransition<Scene>(transition: Transition<Scene>): Scene | undefined {
  const { to, ticks } = transition;
  transition.covered = to === null ? Math.max(transition.covered - 1, 0) : Math.min(transition.covered + 1, ticks);
  if (to === null || transition.covered < ticks) return undefined;
  transition.to = null;
  return to;
}
