import type { Size } from 'oraksil';

export function styled(style: Partial<CSSStyleDeclaration>, ...children: HTMLElement[]): HTMLElement {
  const element = document.createElement('div');
  Object.assign(element.style, style);
  element.append(...children);
  return element;
}

/** A mounted game's elements. They are styled inline, so the page gets no style sheet. */
export class Layout {
  /** As wide as its parent, and as tall as the game then is, unless the parent has a height that is less. */
  readonly root: HTMLElement;
  /** Exactly covers the canvas. */
  readonly playfield: HTMLElement;

  constructor(canvas: HTMLCanvasElement) {
    Object.assign(canvas.style, { position: 'absolute', inset: '0', width: '100%', height: '100%' });
    const width = 'min(100cqw, 100cqh * var(--playfield-aspect))';
    this.playfield = styled({ position: 'relative', width, aspectRatio: 'var(--playfield-aspect)' }, canvas);
    const frame = styled(
      {
        display: 'grid',
        placeContent: 'center',
        containerType: 'size',
        aspectRatio: 'var(--playfield-aspect)',
        minHeight: '0',
      },
      this.playfield,
    );
    this.root = styled(
      { display: 'flex', flexDirection: 'column', justifyContent: 'center', width: '100%', height: '100%' },
      frame,
    );
    this.playfield.role = 'img';
  }

  describe({ width, height }: Size, title: string): void {
    this.root.style.setProperty('--playfield-aspect', String(width / height));
    this.root.ariaLabel = this.root.role && title;
    this.playfield.ariaLabel = title;
  }
}
