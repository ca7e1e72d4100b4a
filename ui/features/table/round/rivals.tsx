// A chip for each player of the round: in a race their score and pyramid, in Together their takes and turn.

import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Icon } from "../../../components/buttons";
import { rivalPosition } from "../../../engine/position";
import { dotted, t, tn } from "../../../i18n/messages";
import type { BoardState, Round } from "../../../server/protocol";
import { avatar, botIcon } from "../people";
import { announce } from "../room/page";
import { chosen, table } from "../table";
import { botLabel, STATES } from "../words";
import "./rivals.css";

type Player = { id: string; round: Round };

const STATE_ICONS: Partial<Record<BoardState, string>> = {
  won: "trophy",
  lost: "check",
  gave_up: "flag",
  timed_out: "clock",
};
/** With more players than this, the chips are smaller. */
const FEW = 4;
const BRICK = { pitch: 10, width: 8.4, rise: 7.6, height: 6 };

export function Rivals({ round }: { round: Round }) {
  const race = round.mode === "race";
  const Player = race ? Racer : Partner;
  // In Together the order is that of the turns.
  const first = (id: string) => Number(race && id === table.view.you);
  const players = [...round.players].sort((a, b) => first(b) - first(a));
  return (
    <ul class={players.length > FEW ? "rivals is-compact" : "rivals"} id="rivals" aria-label={t("Scores")}>
      {players.map((id) => (
        <li key={id}>
          <Player id={id} round={round} />
        </li>
      ))}
      <Lead />
    </ul>
  );
}

/** A screen reader cannot glance at the chips, so it hears when the lead changes hands. */
function Lead() {
  const leader = useComputed(() => {
    const [best, second] = [...table.progress].sort((a, b) => b.score - a.score);
    return second && best.score > second.score ? best : null;
  });
  useEffect(() => {
    let last = "";
    return leader.subscribe((best) => {
      if (!best || best.member === last) return;
      last = best.member;
      const values = { name: table.member(last).name, score: best.score };
      announce(
        last === table.view.you
          ? t("You lead with {score}.", values)
          : t("{name} leads with {score}.", values),
      );
    });
  }, []);
  return null;
}

function Racer({ id, round }: Player) {
  const own = id === table.view.you;
  const progress = useComputed(
    () => (own && table.board) || table.progress.find(({ member }) => member === id),
  ).value;
  if (!progress) return null;
  const { score, state } = progress;
  const { gone } = "member" in progress ? rivalPosition(round, progress) : progress;
  const marks = (
    <span class="rival-marks">
      {botIcon(table.member(id))}
      {STATE_ICONS[state] && <Icon name={STATE_ICONS[state]} />}
    </span>
  );
  const words = [
    tn("{score} of {count} card", "{score} of {count} cards", round.goal, { score }),
    STATES[state],
  ];
  const current = (table.followed ?? table.view.you) === id;
  const parts = chip(id, outline(round, gone), score, marks, words);
  return (
    <button
      type="button"
      {...parts}
      aria-current={current}
      disabled={!table.mayFollow}
      onClick={() => (chosen.value = id)}
    />
  );
}

function Partner({ id }: Player) {
  const takes = useComputed(() => table.board?.takes?.[id] ?? 0).value;
  const current = useComputed(() => table.board?.turn?.member === id).value;
  // Translators: a small caption beside the number of pairs and kings that a player removed.
  const unit = <small aria-hidden="true">{tn("take", "takes", takes)}</small>;
  // Translators: a take is a pair or a king that a player removed.
  const words = [tn("{count} take", "{count} takes", takes)];
  return <div {...chip(id, avatar(table.member(id)), takes, unit, words)} aria-current={current} />;
}

/**
 * The attributes and children that both kinds of chip have.
 * @param words The same as whole phrases, for a screen reader.
 */
function chip(id: string, picture: preact.VNode, figure: number, beside: preact.VNode, words: string[]) {
  const { view, round } = table;
  const member = table.member(id);
  const away = table.isAway(member);
  const more = [botLabel(member, view), away && t("Away")];
  // A narrow chip would cut a recording's name short of saying what it is.
  const name = member.bot === "recording" && Number(round?.players.length) > 2 ? t("Recording") : member.name;
  return {
    class: away ? "rival is-away" : "rival",
    title: dotted(member.name, ...more),
    "data-member": id,
    "data-colour": member.colour,
    children: (
      <>
        <span class="rival-picture">{picture}</span>
        <bdi class="name">{id === view.you ? t("You") : name}</bdi>{" "}
        <span class="rival-figure">
          <b aria-hidden="true">{figure}</b> {beside}
        </span>{" "}
        <span class="visually-hidden">{[...words, ...more].filter(Boolean).join(t(", "))}</span>
      </>
    ),
  };
}

/** A pyramid the size of a thumbnail, with a brick for each card. */
function outline({ layout }: Round, gone: number[]) {
  const { pitch, rise, ...size } = BRICK;
  const bricks = layout.flatMap(({ area, x, row }, slot) =>
    area === "pyramid"
      ? { x: x * pitch, y: row * rise, class: gone.includes(slot) ? "is-gone" : undefined }
      : [],
  );
  const most = (axis: "x" | "y") => Math.max(...bricks.map((brick) => brick[axis]));
  return (
    <svg
      class="outline"
      viewBox={`0 0 ${most("x") + size.width} ${most("y") + size.height}`}
      aria-hidden="true"
    >
      {bricks.map((brick) => (
        <rect {...brick} {...size} rx={1.4} />
      ))}
    </svg>
  );
}
