/** A request that the server refused, or (with the code "offline") that never got an answer. */
export class Refusal extends Error {
  code: string;
  reason?: string;
  retry_ms?: number;

  constructor({
    code,
    message,
    reason,
    retry_ms,
  }: { code: string; message?: string; reason?: string; retry_ms?: number }) {
    super(message ?? code);
    this.code = code;
    this.reason = reason;
    this.retry_ms = retry_ms;
  }

  /** Whether the same request is worth sending again in a moment. */
  get passing() {
    return this.code === "offline" || ["unavailable", "no_deal_yet", "too_fast"].includes(this.reason ?? "");
  }
}
