import type { VNode } from 'preact';

/** A lesson's own text, which the build has made from Markdown. Never pass it anything that a visitor wrote. */
export function Html({ html }: { html: string }): VNode {
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
