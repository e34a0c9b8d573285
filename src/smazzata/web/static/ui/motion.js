// Cards move: after each drawing, every card glides from where it was to where it now is.
import { useLayoutEffect, useRef } from "preact/hooks";

/** @typedef {{ x: number, y: number, width: number }} Spot */

const still = matchMedia("(prefers-reduced-motion: reduce)");

/** The centre, by layout alone, so that an animation under way does not count. @param {HTMLElement} element */
function spotOf(element) {
  const spot = { x: element.offsetWidth / 2, y: element.offsetHeight / 2, width: element.offsetWidth };
  for (let at = /** @type {Element | null} */ (element); at instanceof HTMLElement; at = at.offsetParent) {
    spot.x += at.offsetLeft;
    spot.y += at.offsetTop;
  }
  return spot;
}

/** @returns The ref for the element that holds the cards. */
export function useMovingCards() {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const before = useRef(/** @type {Map<string | undefined, Spot> | null} */ (null));
  useLayoutEffect(() => {
    const cards = /** @type {HTMLElement[]} */ ([...(root.current?.querySelectorAll("[data-card]") ?? [])]);
    const spots = new Map(cards.map((card) => [card.dataset.card, spotOf(card)]));
    for (const card of still.matches || !before.current ? [] : cards) {
      const seat = root.current?.querySelector(`[data-seat="${card.dataset.from}"] .plate`);
      const to = spots.get(card.dataset.card);
      const from = before.current?.get(card.dataset.card) ?? (seat instanceof HTMLElement && spotOf(seat));
      if (from && to) glide(card, seat && !before.current?.has(card.dataset.card) ? { ...from, width: 30 } : from, to);
      else card.animate({ opacity: [0, 1] }, 200);
    }
    before.current = spots;
  });
  return root;
}

/** @param {HTMLElement} card @param {Spot} from @param {Spot} to */
function glide(card, from, to) {
  if (from.x === to.x && from.y === to.y) return;
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.width / to.width})`;
  card.animate({ transform: [start, "none"] }, { duration: 240, easing: "cubic-bezier(.2, .7, .3, 1)" });
}
