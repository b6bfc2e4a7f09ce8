import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { GameError } from 'oraksil';
import { DEEPEST } from './limits.ts';

/** An element, with no more than its readers need. */
export interface XmlTag {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly children: readonly XmlTag[];
  /** Its own text, without its children's. */
  readonly text: string;
  /** Where it is, to begin an error message: "The <wait> at line 4, column 7". */
  readonly location: string;
}

/** Gives the line and column of offsets, which must be asked for in rising order. */
function locator(text: string): (offset: number) => string {
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf('\n');
  return (offset) => {
    while (lineEnd >= 0 && lineEnd < offset) {
      line++;
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf('\n', lineStart);
    }
    return `line ${line}, column ${offset - lineStart + 1}`;
  };
}

function tooDeep(location: string): GameError {
  return new GameError(
    `${location} is nested more than ${DEEPEST} deep. Move the inner part out, as an action of its own if this is BulletML.`,
  );
}

/** The parser runs out of stack on very deep nesting, and does not say where. This finds the offset. */
function firstTooDeep(text: string): number {
  let depth = 0;
  for (const { 0: tag, index } of text.matchAll(/<[^<>!?]*>/g)) {
    if (tag.startsWith('</')) depth--;
    else if (!tag.endsWith('/>') && ++depth > DEEPEST) return index;
  }
  return 0;
}

function rootOf(text: string): XmlElement {
  try {
    // The parser skips a DOCTYPE. It fetches nothing and expands no entity of the file's own.
    return parseXml(text, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    if (!(error instanceof XmlError)) throw tooDeep(`The element at ${locator(text)(firstTooDeep(text))}`);
    const cause = error.message.slice(0, 120).split(/ \(line \d|\n/)[0];
    throw new GameError(`The XML breaks at line ${error.line}, column ${error.column}: ${cause}. Fix it there.`);
  }
}

/**
 * Nothing may come before the declaration, but a template string puts space there, and some packers a comment. This
 * turns all three into spaces, so that lines and columns stay as they were.
 */
function withoutDeclaration(text: string): string {
  const opening = /\s*(?:<!--.*?-->|(<\?xml\s[^>]*\?>))/sy;
  for (let part = opening.exec(text); part; part = opening.exec(text)) {
    if (part[1]) return text.slice(0, opening.lastIndex).replace(/[^\n]/g, ' ') + text.slice(opening.lastIndex);
  }
  return text;
}

/** Reads a document, or says where it breaks. */
export function readXml(written: string): XmlTag {
  const text = withoutDeclaration(written.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
  const locate = locator(text);

  function tagOf(element: XmlElement, depth: number): XmlTag {
    const location = `The <${element.name.slice(0, 40)}> at ${locate(element.start)}`;
    if (depth > DEEPEST) throw tooDeep(location);
    return {
      name: element.name,
      attributes: element.attributes,
      location,
      text: element.children.map((child) => (child instanceof XmlText ? child.text : '')).join(''),
      children: element.children.flatMap((child) => (child instanceof XmlElement ? [tagOf(child, depth + 1)] : [])),
    };
  }
  return tagOf(rootOf(text), 1);
}
