import { colours } from 'oraksil';

/** What is written on the streets, in Korean whatever the player's language. */
export const SIGNS = {
  riverside: ['여의도', '반포', '잠실'],
  bridge: ['남산', '이태원'],
  tunnel: [],
  downtown: ['시청', '종로', '광화문'],
  shops: ['치킨', '노래', '국밥', '약국', '분식', '다방', '만화'],
  taxiBay: '택시',
} as const;

/** The colours of neon signs, and of their reflections in the river. */
export const NEON = [colours.neon, colours.cyan, colours.yellow, colours.lime, colours.pink];
