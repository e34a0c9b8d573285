import { enter, post } from "../lib/api.js";
import { ownName } from "../lib/prefs.js";
import { usualSetup } from "../lib/setup.js";

/**
 * Sit down to some of a set's boards: at once with robots, or at a table that waits for friends.
 * @param {string} id @param {{ first?: number, count?: number, seat?: string, start: boolean }} wishes
 */
export const playAtTable = async (id, wishes) =>
  enter("table", await post(`/api/study/${id}/table`, { setup: usualSetup(), name: ownName(), ...wishes }));
