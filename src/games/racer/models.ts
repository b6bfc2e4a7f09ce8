import type { Size } from 'oraksil';

/** Rounds as Python does: 2.5 goes down to 2, and 3.5 up to 4. */
function roundHalfToEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 === 1 ? rounded - 1 : rounded;
}

/** The tutorial's rule: a picture up to 55 pixels wide loses 15 of them, and keeps its proportions. */
export function fittedSize({ width, height }: Size): Size {
  if (width > 55) return { width, height };
  return { width: width - 15, height: roundHalfToEven((height * (width - 15)) / width) };
}

/** Each body's size before fitting, and the paint jobs that it comes in. */
const BODIES = {
  saloon: { width: 55, height: 121, paintJobs: ['white', 'silver', 'blackTop', 'police', 'cab'] },
  hatchback: { width: 51, height: 99, paintJobs: ['white', 'blue', 'green'] },
  microcar: { width: 47, height: 82, paintJobs: ['cream', 'sky', 'green'] },
  jeep: { width: 55, height: 118, paintJobs: ['forest', 'sand', 'blackTop'] },
  van: { width: 55, height: 132, paintJobs: ['silver', 'ambulance', 'parcel'] },
  pickup: { width: 55, height: 129, paintJobs: ['melons', 'cabbages', 'gas'] },
  coupe: { width: 51, height: 110, paintJobs: ['plain', 'striped', 'blackTop'] },
  roadster: { width: 51, height: 105, paintJobs: ['plain', 'striped'] },
  supercar: { width: 55, height: 113, paintJobs: ['red', 'striped', 'magenta', 'neon'] },
  bus: { width: 56, height: 168, paintJobs: ['blue', 'green', 'red', 'tour'] },
  lorry: { width: 56, height: 140, paintJobs: ['freight', 'fish', 'post'] },
  tanker: { width: 56, height: 148, paintJobs: ['fuel', 'milk'] },
  scooter: { width: 39, height: 88, paintJobs: ['noodles', 'chicken'] },
} as const;

export type Body = keyof typeof BODIES;
export type PaintJob<Name extends Body> = (typeof BODIES)[Name]['paintJobs'][number];

export interface Model extends Readonly<Size> {
  /** Its index in `MODELS`, which is also its frame in the `cars` sprite. */
  readonly model: number;
  readonly body: Body;
  readonly paintJob: string;
}

/** The forty cars, each at its fitted size. */
export const MODELS: readonly Model[] = (Object.keys(BODIES) as Body[])
  .flatMap((body) => BODIES[body].paintJobs.map((paintJob) => ({ body, paintJob, ...fittedSize(BODIES[body]) })))
  .map((car, model) => ({ ...car, model }));
