// Sizes in pixels, which both modes and the scenery use.

export const SCREEN = { width: 480, height: 600 };

export const PIXELS_TO_A_METRE = 10;

/** The y of the top of the screen at the start. It puts the ground, at y = 0, near the bottom. */
export const START_CAMERA_Y = 90 - SCREEN.height;

/** The course is built one section at a time: some platforms, with a wide one at the top. */
export const SECTION_HEIGHT = 720;

/** The sections at which the scenery changes from rooftops to clouds, and from clouds to space. */
export const CLOUDS_FROM = 5;
export const SPACE_FROM = 14;
