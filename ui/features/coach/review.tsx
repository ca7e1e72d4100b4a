// The dialog that reviews a game, of this device or of any table.

import { useEffect, useState } from "preact/hooks";
import { Dialog, showDialog } from "../../components/dialog";
import { Select } from "../../components/fields";
import { t } from "../../i18n/messages";
import { askSolver, reasonOf, WARMING_UP } from "../../server/api";
import { Findings, type Setting } from "./findings";
import type { ReviewAnswer } from "./protocol";
import "./review.css";

type Racer = { member: string; name: string };
/** A round of a table, by `code` and `round`; or an unranked game, as `played`, which the server need not have. */
type Subject = Setting & {
  code?: string;
  round?: number;
  /** Its rules, deal and moves, and which of those were the coach's. */
  played?: object;
  /** Whose board, in a race. */
  member?: string | null;
  /** Whose it is, if it is not the viewer's own. */
  name?: string;
  /** The racers to choose among. */
  boards?: Racer[];
  onShown?: (found: ReviewAnswer) => unknown;
};

export const openReview = (subject: Subject) => showDialog(<Review {...subject} />);

/** Chooses among the boards of a race. */
export function BoardChoice({
  boards,
  ...select
}: {
  boards: Racer[];
  value?: string;
  onChange: (member: string) => void;
}) {
  return (
    <Select
      {...select}
      aria-label={t("Whose board")}
      options={boards.map(({ member, name }) => [member, name])}
    />
  );
}

function Review({ name, boards = [], ...subject }: Subject) {
  const [member, setMember] = useState(subject.member ?? boards[0]?.member);
  const choice = boards.length > 1 && <BoardChoice boards={boards} value={member} onChange={setMember} />;
  return (
    <Dialog id="review" class="review" title={[t("Review"), name && <bdi>{name}</bdi>]} beside={choice}>
      <div class="review-body">
        <Asked key={member} {...subject} member={member} />
      </div>
    </Dialog>
  );
}

function Asked({ code, round, played, member, onShown, ...setting }: Subject) {
  const [status, setStatus] = useState(t("Looking back over the game…"));
  const [found, setFound] = useState<ReviewAnswer | null>(null);
  useEffect(() => {
    let shown = true;
    const how = { wanted: () => shown, onWait: () => setStatus(WARMING_UP) };
    const route = played ? "/api/coach" : `/api/tables/${code}/rounds/${round}`;
    askSolver(`${route}/review`, played ?? { member }, how).then(
      (answer) => {
        setFound(answer);
        if (answer) onShown?.(answer);
      },
      (error) => setStatus(reasonOf(error)),
    );
    return () => {
      shown = false;
    };
  }, []);
  if (found) return <Findings found={found} {...setting} />;
  return (
    <p class="review-status muted" role="status">
      {status}
    </p>
  );
}
