import { faces } from '../../browser/fonts/faces.js';
import { fetchBuilt, fetchJson } from '../built.ts';
import { type Boot, type Command, type Report, readReport } from './messages.ts';

/** The frame may run code and show what it has made itself. It can ask no server for anything. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; style-src 'unsafe-inline'; " +
  'img-src blob: data:; media-src blob: data:; font-src blob: data:; connect-src blob: data:';

const FRAME_DOCUMENT = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="color-scheme" content="dark">
<style>html, body { height: 100%; margin: 0; overflow: hidden; background: #181425; color: #fff } :focus { outline: 0 }</style>
<script>
addEventListener('message', async ({ data, ports }) => {
  const loader = await import(URL.createObjectURL(new Blob([data.loader], { type: 'text/javascript' })));
  loader.start(data, ports[0]);
}, { once: true });
</script>`;

const PING_MS = 1000;
/** The guard stops most endless code in two seconds. This is for what it cannot reach, such as a regular expression. */
const MOST_UNANSWERED_PINGS = 15;
/** Code that is merely slow, or that the guard will stop, misses fewer than this. */
const PINGS_UNTIL_STUCK = 4;

/** Why a sandbox was closed: it stopped answering, it never began to, it went to another page, or a file was not fetched. */
export type Failure = 'hung' | 'blocked' | 'navigated' | 'offline';

export interface SandboxEvents {
  onReport(report: Report): void;
  onFailure(failure: Failure): void;
}

/** The page's side of the frame in which programs run. The frame has no origin, so it cannot reach the page or its storage. */
export class Sandbox {
  readonly frame: HTMLIFrameElement = document.createElement('iframe');
  private readonly channel = new MessageChannel();
  private readonly events: SandboxEvents;
  private watchdog: number | undefined;
  private unanswered = 0;
  private hasAnswered = false;
  private isClosed = false;

  constructor(events: SandboxEvents) {
    const { frame, channel } = this;
    this.events = events;
    frame.setAttribute('sandbox', 'allow-scripts');
    frame.allow = 'gamepad *; autoplay *';
    frame.srcdoc = FRAME_DOCUMENT;
    const booting = Promise.all([
      fetchBuilt('runtime/loader.js').then((file) => file.text()),
      fetchJson<Boot['imports']>('runtime/imports.json'),
    ]);
    booting.catch(() => this.fail('offline'));
    const onFirstLoad = async (): Promise<void> => {
      frame.addEventListener('load', () => this.fail('navigated'));
      const [loader, imports] = await booting.catch(() => []);
      if (!loader || !imports || this.isClosed) return;
      frame.contentWindow?.postMessage({ loader, imports, fonts: faces } satisfies Boot, '*', [channel.port2]);
      this.watchdog = window.setInterval(() => this.ping(), PING_MS);
    };
    frame.addEventListener('load', onFirstLoad, { once: true });
    channel.port1.onmessage = ({ data }): void => this.receive(data);
  }

  /** Whether it has been silent for so long that it has probably hung. */
  get isStuck(): boolean {
    return this.unanswered >= PINGS_UNTIL_STUCK;
  }

  send(command: Command): void {
    this.channel.port1.postMessage(command);
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.watchdog);
    this.channel.port1.close();
    this.frame.remove();
  }

  private ping(): void {
    // A browser may put a hidden tab's frames to sleep.
    this.unanswered = document.hidden ? 0 : this.unanswered + 1;
    if (this.unanswered > MOST_UNANSWERED_PINGS) this.fail(this.hasAnswered ? 'hung' : 'blocked');
    else this.send({ type: 'ping' });
  }

  private receive(data: unknown): void {
    const report = readReport(data);
    this.hasAnswered = true;
    if (report?.type === 'pong') this.unanswered = 0;
    if (report?.type === 'need') this.sendFile(report.name).catch(() => this.fail('offline'));
    else if (report) this.events.onReport(report);
  }

  /** Only the library's own chunks and fonts are ever fetched for the frame. */
  private async sendFile(name: string): Promise<void> {
    const isFont = faces.some(({ url }) => url === name);
    // Without a font's file, text is drawn in the system's.
    const blob = isFont
      ? await fetch(name).then(
          (file) => file.blob(),
          () => new Blob(),
        )
      : await fetchBuilt(`runtime/${name}`);
    this.send({ type: 'file', name, blob });
  }

  private fail(failure: Failure): void {
    if (this.isClosed) return;
    this.close();
    this.events.onFailure(failure);
  }
}
