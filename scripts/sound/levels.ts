// Measures recorded samples. All levels are in decibels.

/** BS.1770 gives its filters for this many samples a second, which is also what most devices play. */
export const RATE = 48_000;

/** A filter's coefficients, with a0 scaled to 1. */
type Biquad = readonly [b0: number, b1: number, b2: number, a1: number, a2: number];

/** BS.1770's two stages: a shelf for the effect of the head, and a high pass. */
const K_WEIGHTING: readonly Biquad[] = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];

/** Samples in a tenth of a second. */
const SLICE = RATE / 10;

/** The middles of the third-octave bands from 250 Hz to 8 kHz. A phone's speaker plays little that is lower. */
const BANDS: readonly number[] = Array.from({ length: 16 }, (_, index) => 250 * 2 ** (index / 3));

const decibelsOfPower = (power: number): number => 10 * Math.log10(power);
export const decibelsOf = (amplitude: number): number => 20 * Math.log10(amplitude);
const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function filtered(samples: Float32Array, stages: readonly Biquad[]): Float32Array {
  const out = samples.slice();
  for (const [b0, b1, b2, a1, a2] of stages) {
    let [first, second] = [0, 0];
    for (let index = 0; index < out.length; index++) {
      const sample = out[index] as number;
      const result = b0 * sample + first;
      first = b1 * sample - a1 * result + second;
      second = b2 * sample - a2 * result;
      out[index] = result;
    }
  }
  return out;
}

/** The mean square of each tenth of a second. */
function powersOf(samples: Float32Array): number[] {
  return Array.from({ length: Math.floor(samples.length / SLICE) }, (_, slice) => {
    let sum = 0;
    for (let index = slice * SLICE; index < (slice + 1) * SLICE; index++) sum += (samples[index] as number) ** 2;
    return sum / SLICE;
  });
}

/** Integrated loudness in LUFS, by ITU-R BS.1770: blocks of 400 ms, without those that are silent or nearly so. */
export function loudnessOf(channels: readonly Float32Array[]): number {
  const powers = channels.map((samples) => powersOf(filtered(samples, K_WEIGHTING)));
  const blocks = Array.from({ length: (powers[0]?.length ?? 0) - 3 }, (_, start) =>
    powers.reduce((sum, slices) => sum + meanOf(slices.slice(start, start + 4)), 0),
  );
  const lufs = (power: number): number => decibelsOfPower(power) - 0.691;
  const audible = blocks.filter((power) => lufs(power) > -70);
  const gate = lufs(meanOf(audible)) - 10;
  return lufs(meanOf(audible.filter((power) => lufs(power) > gate)));
}

/** For each of `BANDS`, the level that this share of the tenths of a second stay at or under. 1 gives the loudest. */
export function bandLevelsOf(samples: Float32Array, share: number): number[] {
  return BANDS.map((hertz) => {
    const angle = (2 * Math.PI * hertz) / RATE;
    // Two band passes with this Q are, together, a third of an octave wide.
    const alpha = Math.sin(angle) / (2 * 2.78);
    const a0 = 1 + alpha;
    const stage: Biquad = [alpha / a0, 0, -alpha / a0, (-2 * Math.cos(angle)) / a0, (1 - alpha) / a0];
    const powers = powersOf(filtered(samples, [stage, stage])).sort((a, b) => a - b);
    return decibelsOfPower(powers[Math.round(share * (powers.length - 1))] ?? 0);
  });
}
