// The last lines of an ending: the best thing to play next, and the way to friends.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Icon } from "../../components/buttons";
import { levelPath, puzzlePath } from "../../components/links";
import { t } from "../../i18n/messages";
import { playing } from "../../play/game";
import { reasonOf, request } from "../../server/api";
import type { NextUp } from "./protocol";

function linkTo(next: NextUp | null) {
  if (next?.kind === "puzzle") return [puzzlePath(next.id), t("Today’s puzzle")];
  if (next?.kind !== "level") return ["/today", t("Today’s deal")];
  const number = Number(next.id);
  return [levelPath(number), t("Play level {number}", { number })];
}

/** It keeps its line empty until the server has answered, so that no button moves. */
export function NextThing({ hasEnded }: { hasEnded: boolean }) {
  const [next, setNext] = useState<NextUp | null>(null);
  useEffect(() => {
    const ask = () => request("GET", "/api/today/next");
    if (hasEnded) playing().stored().then(ask).then(setNext, reasonOf);
  }, [hasEnded]);
  const [href, label] = linkTo(next);
  return (
    <p class="play-also" id="ending-next" style={next ? undefined : { visibility: "hidden" }}>
      <a href={href}>
        {label} <Icon name="chevron-right" />
      </a>
    </p>
  );
}

export const Also = ({ children }: { children?: ComponentChildren }) => (
  <p class="play-also play-links">
    {children}
    <Button class="link" label={t("Play with friends")} data-new-table />
  </p>
);
