/** Why the page cannot go on, for people. The message ends with what to do next. */
export class Problem extends Error {
  constructor(
    readonly headline: string,
    message: string,
    readonly worthRetrying = false,
  ) {
    super(message);
  }
}
