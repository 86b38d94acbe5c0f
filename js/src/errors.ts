/** What the package throws, besides a `TypeError` for an argument of the wrong type. */

/** A value was refused. The call has written nothing. */
export class MagicsqError extends Error {
  override name = "MagicsqError";

  /** The cause, as `MAGICSQ_ERR_*` names it in C: "ORDER", "SHAPE" and so on. */
  readonly status: string;

  constructor(status: string, message: string) {
    super(message);
    this.status = status;
  }
}

/** It is proved that there is no solution. The message says why. */
export class NoSolutionError extends MagicsqError {
  override name = "NoSolutionError";

  constructor(message: string) {
    super("NO_SOLUTION", message);
  }
}

/** @internal Rust makes its errors with this. */
export function failure(status: string, message: string): MagicsqError {
  return status === "NO_SOLUTION"
    ? new NoSolutionError(message)
    : new MagicsqError(status, message);
}
