/** In the order of the art's frames and of the tunes. In Classic it is always spring. */
export const SEASONS = ['spring', 'summer', 'autumn', 'winter'] as const;
