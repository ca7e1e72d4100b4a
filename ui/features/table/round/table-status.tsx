// What the status line says in a race and in Together.

import { Button } from "../../../components/buttons";
import { RANK_NAMES } from "../../../components/cards/names";
import { pointsInWords, showsPoints } from "../../../components/game/points";
import { rankOf } from "../../../engine/cards";
import { dotted, t, tParts } from "../../../i18n/messages";
import type { BoardView, LastMove, Round } from "../../../server/protocol";
import { sit } from "../actions";
import { shortName } from "../people";
import { table } from "../table";
import { STATES, WAS_AWAY } from "../words";
import { ownStatus, type Status, StatusLine, YOUR_TURN } from "./status";

export function TableStatus({ round }: { round: Round }) {
  const shared = round.mode === "together" ? table.board : null;
  return (
    <StatusLine status={shared ? sharedStatus(round, shared) : raceStatus(round)} turn={shared?.turn}>
      {!table.hasSeat && <Button look="small primary" label={t("Sit down")} onClick={sit} />}
      {shared && (
        <p class="round-score" id="shared-score">
          {sharedScore(round, shared)}
        </p>
      )}
    </StatusLine>
  );
}

const sharedScore = ({ rules, goal }: Round, { score, points }: BoardView) =>
  showsPoints(rules) ? pointsInWords(points) : tParts("{score} of {goal}", { score: <b>{score}</b>, goal });

function raceStatus({ goal, players }: Round): Status {
  const { followed, inPlay } = table;
  const progress = inPlay && followed && table.progress.find(({ member }) => member === followed);
  if (progress) {
    const facts = dotted(
      t("{score} of {goal}", { score: progress.score, goal }),
      progress.state !== "playing" && STATES[progress.state],
      !table.state && table.hasSeat && t("You play the next round"),
    );
    return [t("Watching {name}", { name: shortName(table.member(followed)) }), facts];
  }
  if (inPlay && table.view.way.rated && table.state === "timed_out") return [t("You were away"), WAS_AWAY];
  return ownStatus(() => {
    const others = table.othersRacing;
    if (others.length && others.every((member) => table.isAway(member)))
      return t("The others are away. The round ends soon.");
    return players.length > 1 ? t("Pick a player to watch their pyramid.") : "";
  });
}

function sharedStatus(round: Round, { turn, last_move: last, state, stuck }: BoardView): Status {
  if (round.phase === "countdown") return [t("Get ready"), t("One board for everyone.")];
  if (!turn || state !== "playing")
    return [state === "won" ? t("Cleared together!") : t("The round is over")];
  const own = turn.member === table.view.you;
  const name = shortName(table.member(turn.member));
  if (turn.covered && own) return [t("A bot is moving for you"), t("Make a move to take over.")];
  if (turn.covered) return [t("A bot is moving for {name}", { name })];
  const headline = own ? YOUR_TURN : t("{name}’s turn", { name });
  if (stuck) return [headline, t("Nothing more can score.")];
  if (last && last.member !== turn.member && !["draw", "redeal"].includes(last.move))
    return [headline, takeInWords(last)];
  if (own) return [headline, t("Take a pair or a king.")];
  if (table.isPlayer) return [headline, t("Pick a card to point at it.")];
  return [headline, table.hasSeat ? t("You play the next round.") : t("You are watching.")];
}

function takeInWords({ member, move, covered }: LastMove) {
  const [first, second] = move.split("+").map((card) => RANK_NAMES[rankOf(card) - 1]);
  const values = { name: shortName(table.member(member)), first, second };
  const own = member === table.view.you;
  if (!second) {
    if (!covered) return own ? t("You took the king.") : t("{name} took the king.", values);
    return own ? t("For you, a bot took the king.") : t("For {name}, a bot took the king.", values);
  }
  // Translators: {first} and {second} are ranks, such as "six" and "seven".
  if (own && !covered) return t("You took the {first} and the {second}.", values);
  if (own) return t("For you, a bot took the {first} and the {second}.", values);
  if (covered) return t("For {name}, a bot took the {first} and the {second}.", values);
  return t("{name} took the {first} and the {second}.", values);
}
