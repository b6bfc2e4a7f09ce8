import { clamp } from 'oraksil';
import { measureText } from 'oraksil/browser';
import { isFlying } from '../../arcade/crane.ts';
import { liveryOf } from '../../arcade/draw/sprites.ts';
import type { State } from '../../arcade/state.ts';
import type { DuoScreen } from './screen.ts';

/** Ticks for which both cranes are labelled when a run begins. */
const LABEL_TICKS = 180;

function cutToFit(name: string, width: number): string {
  if (measureText(name).width <= width) return name;
  const characters = [...name];
  while (characters.length > 0 && measureText(`${characters.join('')}…`).width > width) characters.pop();
  return `${characters.join('')}…`;
}

function numberOf({ words }: DuoScreen, player: number): string {
  return player === 0 ? words.firstPlayer : words.secondPlayer;
}

/** The name in a player's seat, on one line and at most `width` pixels wide, or else their number. */
export function nameOf(screen: DuoScreen, player: number, width: number): string {
  const name = screen.seats[player]?.name.replace(/\s+/g, ' ').trim();
  return name ? cutToFit(name, width) : numberOf(screen, player);
}

/** Whether this player is at this screen, and the other is not. */
export function isOnlyLocal({ seats }: DuoScreen, player: number): boolean {
  return seats[player]?.isLocal === true && seats.some(({ isLocal }) => !isLocal);
}

/** Says whose each crane is when it arrives. Online, a pointer stays under the player's own. */
export function drawLabels(screen: DuoScreen, { cranes }: State): void {
  for (const crane of cranes.filter(isFlying)) {
    const { colour } = liveryOf(crane.player);
    const isOwn = isOnlyLocal(screen, crane.player);
    if (isOwn) screen.sprite('pointer', crane, { anchor: 'centre', offset: { x: 0, y: 44 }, layer: 'boss' });
    const alpha = clamp(Math.max(LABEL_TICKS - screen.tick, crane.safeTicks) / 30, 0, 1);
    if (alpha === 0 || crane.shockwave) continue;
    const label = isOwn ? screen.words.you : numberOf(screen, crane.player);
    screen.text(label, crane, { align: 'centre', offset: { x: 0, y: -72 }, colour, alpha, layer: 'boss' });
  }
}
