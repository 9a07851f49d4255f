export const ignore = (): undefined => undefined;

export type Queue = <T>(job: () => Promise<T>) => Promise<T>;

/** Runs jobs one at a time, in the order that they were given. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = last.then(job);
    last = result.then(ignore, ignore);
    return result;
  };
}

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
