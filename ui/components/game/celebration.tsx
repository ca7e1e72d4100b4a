// A win: the sun rises. For a cleared board or a greater feat, cards spread from it as wings, and gold falls.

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

type Props = { fresh: boolean; modest?: boolean; id?: string };

/** `fresh` is false for a game that was already won when the page opened. */
export const Celebration = ({ fresh, modest, id = "celebration" }: Props) =>
  useMemo(
    () => (
      <div class={modest ? "celebration is-modest" : "celebration"} id={id} aria-hidden="true">
        <span class="winged-sun">
          <span class="rays" />
          {!modest && [feathers(-1), feathers(1), feathers(-1, "s"), feathers(1, "h")]}
          <span class="sun" />
        </span>
        {Array.from({ length: fresh && !modest && pace() ? CONFETTI : 0 }, confetti)}
      </div>
    ),
    [],
  );
