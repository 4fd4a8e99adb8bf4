import { ForgeError } from '../../contract/error.ts';

/** One market let an answer down halfway. With no `cause`, a search file is gone or is not what its entry promised. */
export class Setback extends Error {
  readonly market: string;

  constructor(market: string, cause?: ForgeError) {
    super(`${market} could not finish an answer.`, { cause });
    this.market = market;
  }
}

export const blaming = <Value>(market: string, reading: Promise<Value>): Promise<Value> =>
  reading.catch((error) => {
    throw error instanceof ForgeError ? new Setback(market, error) : error;
  });
