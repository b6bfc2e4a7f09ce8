/** How an imported module begins. By these words an import knows a file that it may replace. */
export const BANNER_START = '// Written by oraksil import';
