import { bots } from 'oraksil/games';

export const IDS = ['racer', 'jumper', 'maze', 'runner', 'shooter'];

/** Every mode of every game. */
export const MODES = IDS.flatMap((id) =>
  Object.keys(bots[id].game.modes).map((mode) => ({ id, mode, bot: bots[id], game: bots[id].game })),
);

export async function viewOf(id) {
  return (await import(`../../src/games/${id}/view.ts`)).view;
}
