import type { Random } from 'oraksil';
import { createMover } from 'oraksil/parts';
import { spawnBoss } from './boss.ts';
import { ENEMIES, type EnemyKind } from './enemy-kinds.ts';
import { FORMATIONS, type FormationName, opposite } from './formations.ts';
import { shareBonus } from './score.ts';
import { SECTIONS, sectionOf } from './sections.ts';
import { type ArcadeTick, type Enemy, STARTS, type State } from './state.ts';

/** Ticks with no enemies before a section's first wave. */
export const INTRO_TICKS = 130;
/** Every so many waves, the leader carries a power-up. */
const POWER_UP_EVERY = 3;
/** No section has more waves, so each wave of the game gets a number of its own for `course`. */
const MOST_WAVES = 100;

function createWave(wave: string, random: Random, isFlipped: boolean, hasPowerUp: boolean): Enemy[] {
  const [kind, formation] = wave.split(' ') as [EnemyKind, FormationName];
  return FORMATIONS[formation](random).map((written, index) => {
    const { route, mirrored, delay, ...at } = isFlipped ? opposite(written) : written;
    const carriesPowerUp = hasPowerUp && index === 0;
    return {
      ...createMover(at),
      kind,
      route,
      mirrored,
      delay,
      carriesPowerUp,
      ticksOnScreen: 0,
      health: ENEMIES[kind].health,
      hitAt: -100,
      hitBy: 0,
      gun: null,
    };
  });
}

/** Sends in whatever is due: the next wave, or the section's boss. */
export function spawnEnemies(state: State, tick: ArcadeTick): void {
  const section = sectionOf(state);
  state.sectionTicks++;
  if (state.sectionTicks === 1 && section.start?.startsWith('stage')) tick.emit('stageBegan');
  if ('boss' in section) {
    if (state.sectionTicks === 1) spawnBoss(state, section.boss, tick);
    return;
  }
  const number = (state.sectionTicks - INTRO_TICKS) / tick.tuning.flightSpacing;
  const due = section.waves[number];
  if (!due) return;
  // Every replay depends on this name.
  const random = tick.course('flight', state.section * MOST_WAVES + number);
  const isFlipped = random.chance(0.5);
  for (const [index, wave] of [due].flat().entries()) {
    // Waves that come together come from opposite sides.
    const hasPowerUp = index === 0 && number % POWER_UP_EVERY === 1;
    state.enemies.push(...createWave(wave, random, isFlipped === (index === 0), hasPowerUp));
  }
}

/** Moves on to the next section once this one's waves have gone, or its boss has. */
export function advanceSection(state: State, tick: ArcadeTick): void {
  const section = sectionOf(state);
  const isLaunched =
    'boss' in section || state.sectionTicks > INTRO_TICKS + (section.waves.length - 1) * tick.tuning.flightSpacing;
  if (!isLaunched || state.boss || state.enemies.length > 0 || state.ending) return;
  const next = SECTIONS[state.section + 1];
  if (!next) {
    win(state, tick);
    return;
  }
  state.section++;
  state.sectionTicks = 0;
  if (next.start) state.reached = STARTS.indexOf(next.start);
}

/** Ticks from the last blast, or the last crane, to the result. */
const ENDING_TICKS = 80;

function win(state: State, { tuning, emit }: ArcadeTick): void {
  const bonus = state.lives * tuning.lifePoints;
  shareBonus(state, bonus);
  emit('bonusScored', state.cranes[0], bonus);
  state.ending = { outcome: 'won', ticks: ENDING_TICKS };
}

export function countDownToEnd(state: State): void {
  if (state.ending) state.ending.ticks--;
  else if (state.lives === 0) state.ending = { outcome: 'lost', ticks: ENDING_TICKS };
}
