/** A request that the server refused, or (with the code "offline") that never got an answer. */
export class Refusal extends Error {
  /** @param {{code: string, message?: string, reason?: string, retry_ms?: number}} error */
  constructor({ code, message, reason, retry_ms }) {
    super(message ?? code);
    this.code = code;
    this.reason = reason;
    this.retry_ms = retry_ms;
  }

  /** Whether the same request is worth sending again. */
  get passing() {
    return ["offline", "unavailable", "rate_limited"].includes(this.code);
  }
}
