/** Its `code` is the server's own, "offline" when no Lisible server listens, or "hung" when it is silent. */
export class ServerError extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}
