// Sizes in pixels, which the art and the shared scenery are drawn to.

import { type Rect, rect } from 'oraksil';

export const SCREEN: Rect = rect(0, 0, 550, 800);
export const TAXI_SIZE = { width: 40, height: 102 };
export const LANE_WIDTH = 64;
/** The y at which the road begins, before it has scrolled. */
export const START_LINE_Y = 630;

/** In the order of the night. After the last they come round again. */
export const DISTRICTS = ['riverside', 'bridge', 'tunnel', 'downtown'] as const;
export type District = (typeof DISTRICTS)[number];
export const DISTRICT_LENGTH = 38_400;
