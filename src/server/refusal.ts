export type RefusalStatus = 400 | 401 | 403 | 404 | 413 | 422 | 429 | 503;

/** Why a request is not granted. It is answered as `{ error }`. */
export class Refusal extends Error {
  readonly status: RefusalStatus;
  /** Seconds after which the same request may succeed. */
  readonly retryAfter: number | undefined;

  constructor(status: RefusalStatus, message: string, retryAfter?: number) {
    super(message);
    this.status = status;
    this.retryAfter = retryAfter;
  }
}
