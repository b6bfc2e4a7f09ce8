const PREFIX = 'oraksil:playground:running:';

/**
 * Remembers that a program is running, until it is closed in good health. If the mark is there when the program is next
 * opened, it hung or took its tab down, and must not run by itself. Where storage is refused, so are projects.
 */
export class HangMarker {
  private readonly channel: BroadcastChannel;
  private readonly key: string;
  private isHealthy = false;
  private isMine = false;

  /** `onRunningElsewhere` is called if the mark turns out to be that of another tab, in which all is well. */
  constructor(name: string, onRunningElsewhere: () => void) {
    this.key = PREFIX + name;
    this.channel = new BroadcastChannel(this.key);
    this.channel.onmessage = ({ data }): void => {
      if (data === 'healthy') onRunningElsewhere();
      else if (this.isHealthy) this.channel.postMessage('healthy');
    };
  }

  isSet(): boolean {
    this.channel.postMessage('is anyone running this?');
    return Boolean(this.useStorage((storage) => storage.getItem(this.key)));
  }

  /** Call before the program runs, and again with `true` once it has answered. */
  set(isHealthy: boolean): void {
    this.isMine = true;
    this.isHealthy = isHealthy;
    this.useStorage((storage) => storage.setItem(this.key, 'yes'));
  }

  /** Call when the page is hidden. A hidden page plays no ticks, and may be closed without another word. */
  clearIfHealthy(): void {
    if (this.isHealthy) this.useStorage((storage) => storage.removeItem(this.key));
  }

  /** Call when the page is shown again. */
  renew(): void {
    if (this.isMine) this.set(this.isHealthy);
  }

  /** Call when the page is left. `isHealthy` is whether the program shows no sign of having hung. */
  leave(isHealthy: boolean): void {
    this.isHealthy = this.isMine && isHealthy;
    this.clearIfHealthy();
  }

  close(isHealthy: boolean): void {
    this.leave(isHealthy);
    this.channel.close();
  }

  private useStorage<T>(work: (storage: Storage) => T): T | undefined {
    try {
      return work(localStorage);
    } catch {
      return undefined;
    }
  }
}
