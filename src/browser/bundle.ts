// The build makes `dist/web/oraksil.js` of this, for pages that have no bundler.
export * from 'oraksil';
export * from 'oraksil/parts';
export * from './index.ts';
