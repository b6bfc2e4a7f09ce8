import type { SheetFrame } from './sheet.ts';

/** Frames whose names differ only by a number. */
export interface FrameSeries {
  /** Their name, without the number. */
  readonly label: string;
  /** From each frame's number to its index in the sheet. */
  readonly indices: Map<number, number>;
  /** Whether they have Aseprite's own form of name, "title (layer) #tag 0.aseprite", which counts from 0. */
  readonly isUsual: boolean;
  readonly layer?: string | undefined;
  readonly tag?: string | undefined;
}

const LAST_NUMBER = /(?<!\d)\d+(?=\D*$)/;
const USUAL_ENDING = /(?:\s(0|[1-9]\d*))?\.(?:ase|aseprite)?$/;

function splitName(name: string, tagNames: ReadonlySet<string>): Omit<FrameSeries, 'indices'> & { number: number } {
  const ending = USUAL_ENDING.exec(name);
  const label = name.slice(0, ending?.index);
  const tagAt = label.lastIndexOf(' #');
  const tag = tagAt >= 0 && tagNames.has(label.slice(tagAt + 2)) ? label.slice(tagAt + 2) : undefined;
  // A tag of one frame has no number.
  if (!ending || (ending[1] === undefined && tag === undefined))
    return { label: name.replace(LAST_NUMBER, ''), number: Number(LAST_NUMBER.exec(name)), isUsual: false };
  const title = tag === undefined ? label : label.slice(0, tagAt);
  const layerAt = title.endsWith(')') ? title.lastIndexOf(' (') : -1;
  const layer = layerAt < 0 ? undefined : title.slice(layerAt + 2, -1);
  return { label, number: Number(ending[1] ?? 0), isUsual: true, layer, tag };
}

/** Groups frames by name, in the order that the groups begin. Of two frames with one name, the last is kept. */
export function seriesOf(frames: readonly SheetFrame[], tagNames: ReadonlySet<string> = new Set()): FrameSeries[] {
  const groups = new Map<string, FrameSeries>();
  for (const [index, { name }] of frames.entries()) {
    const { number, ...parts } = splitName(name, tagNames);
    const series = groups.get(parts.label) ?? { ...parts, indices: new Map() };
    groups.set(parts.label, series);
    series.indices.set(number, index);
  }
  return [...groups.values()];
}

export function numbersOf({ indices }: Pick<FrameSeries, 'indices'>): number[] {
  return [...indices.keys()].sort((a, b) => a - b);
}
