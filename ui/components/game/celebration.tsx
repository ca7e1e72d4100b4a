// A win: the sun rises, the cards spread from it as a pair of wings, and gold falls.

import "./celebration.css";
import { useMemo } from "preact/hooks";
import { pace } from "../../board/motion";
import { RANKS } from "../../engine/cards";
import { cardBack, cardFace } from "../cards/face";

const CONFETTI = 70;

/** One row of a wing, from its tip inwards. @param suit None for backs. */
const feathers = (side: number, suit?: string) =>
  [...RANKS].map((rank, index) => (
    <span
      class="feather"
      style={{ "--side": side, "--out": 1 - index / (RANKS.length - 1), "--tier": suit ? 0 : 1 }}
      ref={(box) => box?.replaceChildren(suit ? cardFace(rank + suit) : cardBack())}
    />
  ));

const confetti = () => (
  <span
    class="confetti"
    style={{ "--x": Math.random(), "--wait": Math.random(), "--spin": Math.random() * 2 - 1 }}
  />
);

/** `fresh` is false for a game that was already won when the page opened. */
export const Celebration = ({ fresh, id = "celebration" }: { fresh: boolean; id?: string }) =>
  useMemo(
    () => (
      <div class="celebration" id={id} aria-hidden="true">
        <span class="winged-sun">
          <span class="rays" />
          {[feathers(-1), feathers(1), feathers(-1, "s"), feathers(1, "h")]}
          <span class="sun" />
        </span>
        {Array.from({ length: fresh && pace() ? CONFETTI : 0 }, confetti)}
      </div>
    ),
    [],
  );
