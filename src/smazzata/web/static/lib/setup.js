// The table set-up that this browser last chose, so that the next game is one click again.
import { prefs } from "./prefs.js";
import { recall, remember } from "./storage.js";

/** @returns {Record<string, any>} */
export const usualSetup = () => ({
  form: "rubber",
  carry: true,
  dealer_vulnerable: true,
  boards: 8,
  comparison: "imps",
  face_down_lead: false,
  system: prefs.language === "it" ? "quinta-nobile" : "two-over-one",
  club_rules: false,
  robot_mistakes: false,
  level: "expert",
  pace: 0.6,
  ...recall("setup", {}),
});

/** @param {string} name @param {unknown} value */
export const chooseSetup = (name, value) => remember("setup", { ...recall("setup", {}), [name]: value });
