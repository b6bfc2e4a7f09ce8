import { GameError } from 'oraksil';
import { quote } from '../../core/errors.ts';
import { isLongerThan } from '../limits.ts';
import { readXml, type XmlTag } from '../xml.ts';
import {
  type Basis,
  type Command,
  combine,
  type Formula,
  type Measure,
  type Pattern,
  type Quantity,
} from './commands.ts';
import { parseExpression } from './expression.ts';

export interface BulletMLOptions {
  /** The look of each `<bullet>`, by its label. */
  readonly looks?: Readonly<Record<string, number>>;
  /** The look of all other bullets. Default 0. */
  readonly look?: number;
}

const ACTIONS = ['action', 'actionRef'];
/** What each element may hold, in any order. The others hold an expression. */
const CONTENTS = new Map<string, readonly string[]>([
  ['bulletml', ['action', 'bullet', 'fire']],
  ['action', [...ACTIONS, 'repeat', 'fire', 'fireRef', 'changeSpeed', 'changeDirection', 'accel', 'wait', 'vanish']],
  ['bullet', ['direction', 'speed', ...ACTIONS]],
  ['fire', ['direction', 'speed', 'bullet', 'bulletRef']],
  ['repeat', ['times', ...ACTIONS]],
  ['changeDirection', ['direction', 'term']],
  ['changeSpeed', ['speed', 'term']],
  ['accel', ['horizontal', 'vertical', 'term']],
  ['actionRef', ['param']],
  ['bulletRef', ['param']],
  ['fireRef', ['param']],
]);
const BASES = ['absolute', 'relative', 'sequence'] as const;
const MOST_PARAMETERS = 9;
const LARGEST_FILE = 1024 * 1024;
/** An element is compiled where it is written, and again if it is referred to. This bounds the sum, in characters. */
const LARGEST_COMPILED = 2 * LARGEST_FILE;

const listed = (names: readonly string[]): string => names.map((name) => `<${name}>`).join(' or ');

function checkContents(tag: XmlTag): void {
  const allowed = CONTENTS.get(tag.name);
  for (const child of tag.children) {
    if (!allowed?.includes(child.name)) {
      const advice = allowed ? `Use ${listed(allowed)}.` : 'Take it out.';
      throw new GameError(`${child.location} does not belong in <${tag.name}>. ${advice}`);
    }
    checkContents(child);
  }
}

function optional(tag: XmlTag, ...names: string[]): XmlTag | undefined {
  const [first, second] = tag.children.filter(({ name }) => names.includes(name));
  if (second) throw new GameError(`${second.location} is one too many. A <${tag.name}> takes one ${listed(names)}.`);
  return first;
}

function required(tag: XmlTag, ...names: string[]): XmlTag {
  const child = optional(tag, ...names);
  if (!child) throw new GameError(`${tag.location} has no ${listed(names)}. Add one.`);
  return child;
}

function typeOf<Type extends string>(tag: XmlTag, types: readonly [usual: Type, ...Type[]]): Type {
  const written = tag.attributes.type ?? types[0];
  const type = types.find((candidate) => candidate === written);
  if (!type) throw new GameError(`${tag.location} has the type ${quote(written)}. Use one of: ${types.join(', ')}.`);
  return type;
}

const formulaOf = (tag: XmlTag): Formula => parseExpression(tag.text, tag.location);

/** The fewest characters in which an element and its contents can be written. */
function sizeOf({ name, text, children }: XmlTag): number {
  return children.reduce((sum, child) => sum + sizeOf(child), `<${name}/>`.length + text.trim().length);
}

class Reader {
  private readonly options: BulletMLOptions;
  private readonly isHorizontal: boolean;
  /** By element name and label. The last of two with one label wins. */
  private readonly labelled = new Map<string, XmlTag>();
  private readonly patterns = new Map<XmlTag, { commands: Command[] }>();
  private compiledSize = 0;

  constructor(root: XmlTag, options: BulletMLOptions) {
    this.options = options;
    this.isHorizontal = typeOf(root, ['none', 'vertical', 'horizontal']) === 'horizontal';
    this.findLabels(root);
    for (const child of root.children) this.patternOf(child);
    // Filling them in afterwards lets elements refer to each other in a circle.
    for (const [tag, pattern] of this.patterns) pattern.commands = this.commandsOf(tag);
  }

  patternOf(tag: XmlTag): Pattern {
    const known = this.patterns.get(tag);
    if (known) return known;
    this.compiledSize += sizeOf(tag);
    if (this.compiledSize > LARGEST_COMPILED) {
      throw new GameError(
        `${tag.location} is referred to, and lies inside others that are too, which makes the pattern larger than 2 MB. ` +
          'Move each of them out, to be directly in <bulletml>.',
      );
    }
    const pattern = { commands: [] };
    this.patterns.set(tag, pattern);
    return pattern;
  }

  private findLabels(tag: XmlTag): void {
    if (tag.attributes.label !== undefined) this.labelled.set(`${tag.name}Ref ${tag.attributes.label}`, tag);
    for (const child of tag.children) this.findLabels(child);
  }

  private commandsOf(tag: XmlTag): Command[] {
    const { location } = tag;
    switch (tag.name) {
      case 'action':
        // An empty action still counts as a command, which matters between two actions of one bullet.
        if (tag.children.length === 0) return [{ kind: 'wait', location, ticks: 0 }];
        return tag.children.flatMap((child) => this.commandsOf(child));
      case 'wait':
        return [{ kind: 'wait', location, ticks: formulaOf(tag) }];
      case 'vanish':
        return [{ kind: 'vanish', location }];
      case 'repeat': {
        const times = formulaOf(required(tag, 'times'));
        return [{ kind: 'repeat', location, times, body: this.commandsOf(required(tag, ...ACTIONS)) }];
      }
      case 'changeDirection':
        return [this.change(tag, 'direction', this.direction(required(tag, 'direction')))];
      case 'changeSpeed':
        return [this.change(tag, 'speed', this.measure(required(tag, 'speed')))];
      case 'accel':
        return this.accel(tag);
      case 'fire':
        return [...this.shotOf(tag), ...this.commandsOf(required(tag, 'bullet', 'bulletRef'))];
      case 'bullet':
        return [...this.shotOf(tag), { kind: 'fire', location, look: this.lookOf(tag), script: this.scriptOf(tag) }];
      default:
        return [this.reference(tag)];
    }
  }

  private measure(tag: XmlTag, types: readonly [Basis, ...Basis[]] = BASES): Measure {
    return { basis: typeOf(tag, types), amount: formulaOf(tag) };
  }

  private direction(tag: XmlTag): Measure {
    const { basis, amount } = this.measure(tag, ['aim', ...BASES]);
    return { basis, amount: this.isHorizontal && basis === 'absolute' ? combine(amount, '-', 90) : amount };
  }

  private change(tag: XmlTag, quantity: Quantity, to: Measure): Command {
    return { kind: 'change', location: tag.location, quantity, to, term: formulaOf(required(tag, 'term')) };
  }

  private accel(tag: XmlTag): Command[] {
    const across = optional(tag, this.isHorizontal ? 'vertical' : 'horizontal');
    const down = optional(tag, this.isHorizontal ? 'horizontal' : 'vertical');
    const commands: Command[] = [];
    if (across) commands.push(this.change(tag, 'pushX', this.measure(across)));
    if (down) {
      const { basis, amount } = this.measure(down);
      commands.push(this.change(tag, 'pushY', { basis, amount: this.isHorizontal ? combine(0, '-', amount) : amount }));
    }
    formulaOf(required(tag, 'term'));
    return commands.length > 0 ? commands : [{ kind: 'wait', location: tag.location, ticks: 0 }];
  }

  private shotOf(tag: XmlTag): Command[] {
    const speed = optional(tag, 'speed');
    const direction = optional(tag, 'direction');
    const commands: Command[] = [];
    if (speed) commands.push({ kind: 'shotSpeed', location: speed.location, to: this.measure(speed) });
    if (direction)
      commands.push({ kind: 'shotDirection', location: direction.location, to: this.direction(direction) });
    return commands;
  }

  private lookOf({ attributes: { label = '' } }: XmlTag): number {
    const { looks = {}, look = 0 } = this.options;
    return Object.hasOwn(looks, label) ? (looks[label] ?? look) : look;
  }

  private scriptOf(bullet: XmlTag): Pattern | undefined {
    const actions = ACTIONS.flatMap((kind) => bullet.children.filter(({ name }) => name === kind));
    if (actions.length === 0) return undefined;
    const commands = actions.flatMap((action): Command[] => [
      { kind: 'nextAction', location: action.location },
      ...this.commandsOf(action),
    ]);
    return { commands: commands.slice(1) };
  }

  private reference({ name, attributes: { label }, children, location }: XmlTag): Command {
    const kind = name.slice(0, -'Ref'.length);
    if (label === undefined) throw new GameError(`${location} has no label. Give it the label of a <${kind}>.`);
    const target = this.labelled.get(`${name} ${label}`);
    if (!target) {
      const known = [...this.labelled.values()].filter((tag) => tag.name === kind).slice(0, 12);
      const labels = known.map((tag) => quote(tag.attributes.label ?? '')).join(', ');
      const advice = known.length > 0 ? `Use one of: ${labels}.` : 'Add one.';
      throw new GameError(`${location} names ${quote(label)}, but no <${kind}> has that label. ${advice}`);
    }
    const parameters = children.map(formulaOf).slice(0, MOST_PARAMETERS);
    return { kind: 'call', location, pattern: this.patternOf(target), parameters };
  }
}

/**
 * Reads a BulletML document, and gives a pattern for each action whose label starts with `top`. They behave as they
 * do in libBulletML. An error in the document throws a `GameError` that names its line and column.
 */
export function readBulletML(xml: string, options: BulletMLOptions = {}): Pattern[] {
  if (isLongerThan(xml, LARGEST_FILE)) {
    throw new GameError('This pattern is larger than 1 MB, the limit for BulletML. Split it into several files.');
  }
  const root = readXml(xml);
  if (root.name !== 'bulletml') throw new GameError(`${root.location} is not BulletML, which starts with <bulletml>.`);
  checkContents(root);
  const reader = new Reader(root, options);
  const tops = root.children.filter(({ name, attributes }) => name === 'action' && attributes.label?.startsWith('top'));
  if (tops.length === 0) {
    throw new GameError(`${root.location} has no action whose label starts with "top", so nothing would run. Add one.`);
  }
  // The call hides the heading that typed patterns pass down, which would otherwise be read as $1.
  return tops.map((top) => ({
    commands: [{ kind: 'call', location: top.location, pattern: reader.patternOf(top), parameters: [] }],
  }));
}
