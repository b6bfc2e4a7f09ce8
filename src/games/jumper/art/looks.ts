import { colours, lazyPixels, outline, type Pixels, recolour } from 'oraksil';
import { type Pose, poses } from '../poses.ts';

/** The stripes of a child's hanbok. */
const STRIPES = [colours.yellow, colours.lime, colours.blue, colours.magenta];

const isColour = (pixel: number, colour: number): boolean => pixel !== 0 && (pixel & 0xffffff) === colour;

/** Stripes the rows between the scarf and the feet. */
function inHanbok(pose: Pixels): Pixels {
  const scarfRow = Math.floor(
    pose.data.findIndex((pixel, at) => isColour(pixel, colours.red) && isColour(pose.data[at + 3] ?? 0, colours.red)) /
      pose.width,
  );
  const data = pose.data.map((pixel, at) => {
    const stripe = STRIPES[Math.floor(at / pose.width) - scarfRow - 1];
    return pixel !== 0 && stripe !== undefined ? 0xff000000 + stripe : pixel;
  });
  return { ...pose, data };
}

function everyPose(change: (pose: Pixels) => Pixels): Partial<Record<Pose, Pixels>> {
  return Object.fromEntries(
    Object.entries(poses).map(([name, pose]) => [name, lazyPixels(() => outline(change(pose)))]),
  );
}

/** The rabbit as missions unlock it. Only colours change, so every mask is the same. */
export const looks = {
  peachRabbit: everyPose((pose) => recolour(pose, 'w12prR', 'fptngG')),
  hanbokRabbit: everyPose(inHanbok),
  goldenRabbit: everyPose((pose) => recolour(pose, 'w12prR', 'yacwbB')),
};
