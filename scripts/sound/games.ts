// What the five games play, and when.
import { type Run, TICKS_PER_SECOND } from 'oraksil';
import type { Sound, Tune, View } from 'oraksil/browser';
import { viewOfMode } from '../../src/browser/view/combine.ts';
import type { Cues, SoundFigures, TuneFigures } from './page.ts';

/** By game, the events whose sound tells of something that there is still time to act on. */
export const WARNINGS: Readonly<Record<string, readonly string[]>> = {
  racer: ['indicated', 'hailed'],
  jumper: ['meteorAnnounced', 'cracked'],
  maze: ['countedDown', 'barked', 'countedIn'],
  runner: ['roared', 'cracked'],
  shooter: ['bossAnnounced', 'laserAnnounced', 'countedDown', 'hit'],
};

export async function tunesOf(id: string): Promise<[name: string, tune: Tune][]> {
  const exported: Record<string, Tune | Tune[] | (() => unknown)> = await import(`../../src/games/${id}/music.ts`);
  return Object.entries(exported).flatMap(([name, value]): [string, Tune][] => {
    if (Array.isArray(value)) return value.map((tune, index) => [`${name}[${index}]`, tune]);
    return typeof value === 'function' ? [] : [[name, value]];
  });
}

/** Each different sound of any mode, with its event. */
export function soundsOf(view: View): [event: string, sound: Sound][] {
  const all = (view.parts ?? [view]).flatMap(({ sounds = {} }) => Object.entries(sounds) as [string, Sound][]);
  return all.filter(
    ([event, sound], index) => all.findIndex((each) => each[0] === event && each[1] === sound) === index,
  );
}

/** Bands this many decibels under a sound's strongest are not what it is known by. */
const WEAK_BAND = 10;

/** Decibels by which a sound is above a tune, in whichever of its own strong bands it stands out most. */
export function marginOver({ bands }: SoundFigures, tune: TuneFigures): number {
  const least = Math.max(...bands) - WEAK_BAND;
  return Math.max(...bands.flatMap((level, band) => (level < least ? [] : level - (tune.bands[band] ?? 0))));
}

/** Plays a run for as long as `advance` gives true, and notes what the game loop would ask of the speaker. */
export function cuesOf(whole: View, run: Run, advance: () => boolean): Cues {
  const view = viewOfMode(whole, run.conditions);
  const sounds = Object.values(view.sounds ?? {}) as Sound[];
  const tunes: Tune[] = [];
  const cues: Cues['cues'][number][] = [];
  let playing: Tune | undefined;
  while (advance()) {
    const at = run.now / TICKS_PER_SECOND;
    for (const { name, value } of run.events) {
      const sound = view.sounds?.[name];
      if (sound) cues.push({ at, sound: sounds.indexOf(sound), value });
    }
    const tune = view.music?.(run.state) as Tune | undefined;
    if (tune && !tunes.includes(tune)) tunes.push(tune);
    if (tune !== playing) cues.push({ at, tune: tune ? tunes.indexOf(tune) : -1 });
    playing = tune;
  }
  return { seconds: run.now / TICKS_PER_SECOND + 1, sounds, tunes, cues };
}

/** The second in which the sounds that start have most power, with the two before it and the one after. */
export function busiestOf(all: Cues, peaks: readonly number[]): Cues {
  const starts = all.cues.filter((cue) => 'sound' in cue);
  let [busiest, most, power, first] = [0, 0, 0, 0];
  const powerOf = (index: number): number => 10 ** ((peaks[starts[index]?.sound ?? 0] ?? 0) / 10);
  for (const [index, { at }] of starts.entries()) {
    power += powerOf(index);
    while ((starts[first]?.at ?? at) <= at - 1) power -= powerOf(first++);
    if (power > most) [busiest, most] = [at, power];
  }
  const from = Math.max(0, busiest - 3);
  const tune = all.cues.findLast((cue) => 'tune' in cue && cue.at < from);
  const within = all.cues.filter(({ at }) => at >= from && at < from + 4);
  const cues = [...(tune ? [tune] : []), ...within].map((cue) => ({ ...cue, at: Math.max(0, cue.at - from) }));
  return { ...all, seconds: 4.5, cues };
}
