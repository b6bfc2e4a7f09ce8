import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const svg = (width: number, height: number, inside: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${inside}</svg>`;

const SKY = `
<linearGradient id="night" x2="0" y2="1"><stop stop-color="#181425"/><stop offset="1" stop-color="#68386c"/></linearGradient>
<radialGradient id="moon"><stop offset=".4" stop-color="#fff6d8"/><stop offset=".43" stop-color="#fff6d8" stop-opacity=".3"/>
<stop offset="1" stop-color="#fff6d8" stop-opacity="0"/></radialGradient>
<rect width="960" height="540" fill="url(#night)"/><circle cx="800" cy="110" r="110" fill="url(#moon)"/>
<path d="M0 430Q150 330 330 420T660 410T960 380V540H0Z" fill="#262b44"/><path d="M0 221H960" stroke="#8b9bb4" stroke-width="2"/>`;

const lantern = (x: number, paper: string): string => `
<g transform="translate(${x})"><path d="M64 2V184" stroke="#8b9bb4" stroke-width="4"/>
<rect x="40" y="28" width="48" height="124" rx="6" fill="#3e2731"/><ellipse cx="64" cy="90" rx="58" ry="52" fill="${paper}"/>
<ellipse cx="64" cy="90" rx="28" ry="52" fill="none" stroke="#3e2731" stroke-opacity=".4" stroke-width="3"/></g>`;

/** The files that the sample on the docs' page about assets draws with. */
export const SAMPLE_FILES: Readonly<Record<string, string | Uint8Array>> = {
  'sky.svg': svg(960, 540, SKY),
  'lantern.svg': svg(256, 192, lantern(0, '#5a6988') + lantern(128, '#feae34')),
  'title.woff2': readFileSync(createRequire(import.meta.url).resolve('galmuri/dist/Galmuri11-Bold.woff2')),
};
