import { useEffect, useState } from "preact/hooks";
import { get, post, refusedTo } from "./api.js";

/**
 * What the server answers at `path` (to `body`, if there is one), asked again whenever either changes.
 * `data` is null until then; `last` is the latest answer of any, for a page that should not blink meanwhile.
 * @template T @param {string | null} path @param {unknown} [body]
 * @returns {{ data: T | null, last: T | null, problem: import("./words.js").Message | null }}
 */
export function useFetched(path, body) {
  const key = JSON.stringify([path, body]);
  const [state, setState] = useState({ key: "", last: null, problem: /** @type {any} */ (null) });
  useEffect(() => {
    let wanted = true;
    if (path) {
      (body ? post(path, body) : get(path)).then(
        (last) => wanted && setState({ key, last, problem: null }),
        refusedTo((problem) => wanted && setState((old) => ({ ...old, key, problem }))),
      );
    }
    return () => (wanted = false);
  }, [key]);
  const current = state.key === key;
  return {
    data: current && !state.problem ? state.last : null,
    last: state.last,
    problem: current ? state.problem : null,
  };
}

/** A request that a person asks for: whether it is under way, and why the last one failed. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState(/** @type {import("./words.js").Message | null} */ (null));
  /** @param {() => Promise<unknown>} action */
  const attempt = (action) => {
    if (busy) return;
    setBusy(true);
    setProblem(null);
    action()
      .catch(refusedTo(setProblem))
      .finally(() => setBusy(false));
  };
  return { busy, problem, setProblem, attempt };
}
