/** How an imported module begins. An import replaces only a file that holds these words. */
export const BANNER_START = '// Written by oraksil import';
