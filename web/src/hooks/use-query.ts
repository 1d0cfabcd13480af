import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Call } from "../engine/client";
import { messageOf, Superseded } from "../engine/errors";
import type { Queries } from "../engine/protocol";
import { useStore } from "../state/store";

export interface Answer<T> {
  /** The latest answer, which is to an earlier question while `waiting`. */
  value: T | undefined;
  error: string | undefined;
  waiting: boolean;
}

/**
 * Asks the engine whenever `inputs` or the logs change. One question is under way at a time and only the newest waits,
 * so a fast scroll cannot queue up work. While `held`, nothing is asked and the last answer stays.
 */
export function useQuery<T>(
  question: (ask: Call<Queries>) => Promise<T> | undefined,
  inputs: unknown[],
  held = false,
): Answer<T> {
  const { analyser } = useStore();
  const revision = analyser.revision.value;
  const key = JSON.stringify([revision, inputs]);
  const [answered, setAnswered] = useState<{ key?: string; value?: T; error?: string }>({});
  const queue = useRef<{ running: boolean; next?: () => Promise<void> }>({ running: false }).current;

  // An ordinary effect would wait for the next paint, and the engine can work meanwhile.
  useLayoutEffect(() => {
    if (revision === null || held) return;
    queue.next = async () => {
      try {
        setAnswered({ key, value: await question(analyser.ask) });
      } catch (error) {
        if (!(error instanceof Superseded)) setAnswered({ key, error: messageOf(error) });
      }
    };
    void drain(queue);
    return () => {
      queue.next = undefined;
    };
  }, [key, held]);

  return { value: answered.value, error: answered.error, waiting: answered.key !== key };
}

async function drain(queue: { running: boolean; next?: () => Promise<void> }): Promise<void> {
  if (queue.running) return;
  queue.running = true;
  for (let job = queue.next; job; job = queue.next) {
    queue.next = undefined;
    await job();
  }
  queue.running = false;
}
