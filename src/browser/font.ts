import { faces } from './fonts/faces.js';

let isAdded = false;

/** Makes Galmuri known to the page, with no style sheet. The browser fetches each of its files only when text needs it. */
export function addFont(): void {
  if (isAdded) return;
  isAdded = true;
  for (const { family, url, unicodeRange } of faces) {
    document.fonts.add(new FontFace(family, `url("${url}")`, { display: 'swap', unicodeRange }));
  }
}
