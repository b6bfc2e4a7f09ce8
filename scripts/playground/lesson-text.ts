// Turns a lesson's Markdown into HTML, with its code coloured and its pictures inside.
import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { classHighlighter, highlightCode } from '@lezer/highlight';
import { parser as javaScript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';
import { Marked } from 'marked';
import type { Language } from 'oraksil/browser';
import { readText } from './read-lesson.ts';

/** A page has one `#` title, and is cut into sections at each `##`. Their headings are for the writer, and are not shown. */
export interface LessonText {
  readonly title: string;
  /** Markdown. */
  readonly sections: readonly string[];
}

const PARSERS = { ts: javaScript.configure({ dialect: 'ts' }), python };

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function codeBlock(code: string, language: string | undefined): string {
  if (language !== 'ts' && language !== 'python') return `<pre><code>${escaped(code)}</code></pre>`;
  const parts: string[] = [];
  const put = (text: string, classes = ''): void =>
    void parts.push(classes ? `<span class="${classes}">${escaped(text)}</span>` : escaped(text));
  highlightCode(code, PARSERS[language].parse(code), classHighlighter, put, () => put('\n'));
  return `<pre data-language="${language === 'ts' ? 'TypeScript' : 'Python'}"><code>${parts.join('')}</code></pre>`;
}

/** An SVG goes into the page itself, where its `<text lang="ko">` shows only in Korean. */
function figure(path: string, description: string): string {
  const type = extname(path).slice(1);
  const picture =
    type === 'svg'
      ? readText(path).replace(/<\?xml.*?>/, '')
      : `<img alt="" src="data:image/${type};base64,${readFileSync(path, 'base64')}">`;
  return `<span class="picture" role="img" aria-label="${escaped(description)}">${picture}</span>`;
}

export function readLessonText(folder: string, language: Language, leastSections: number): LessonText {
  const path = join(folder, `${language}.md`);
  const [, title, body = ''] = /^\s*# +(.+?) *\n(.*)$/s.exec(readText(path)) ?? [];
  const sections = body.split(/^## .*$/m);
  if (title && sections.length >= leastSections) return { title, sections };
  throw new Error(`${path} needs a "# Title" on its first line, and ${leastSections - 1} "## " headings below it.`);
}

export function toHtml(markdown: string, folder: string): string {
  const marked = new Marked({
    renderer: {
      code: ({ text, lang }) => codeBlock(text, lang),
      image: ({ href, text }) => figure(join(folder, href), text),
    },
  });
  return marked.parse(markdown, { async: false });
}
