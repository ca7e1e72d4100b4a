// The page for playing alone: ordinary games, the Journey with its map, daily levels, runs and puzzles.

import "../shell/shell";
import { computed } from "@preact/signals";
import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, Icon, IconButton, LinkButton, MenuItem } from "../components/buttons";
import { find, set } from "../components/dom";
import { dealPath } from "../components/links";
import { raiseToasts } from "../components/toast";
import { chapterInPlay } from "../device/rewards";
import { chapterOf } from "../features/journey/levels";
import { JourneyMap } from "../features/journey/map";
import { language, t } from "../i18n/messages";
import { boot, isEmbedded } from "../server/boot";
import { markCoachedMoves } from "./coached-moves";
import { showGames, showHowToPlay } from "./dialogs/menus";
import { shown } from "./game";
import { offerInstallInTime } from "./install";
import { instead, open, openFirst } from "./navigation";
import { startSaving, tellTroubles } from "./saving";
import { PlayScreen, titleOf } from "./screen";
import "../components/game/game-tiles.css";
import "./play.css";
import "./dialogs/dialogs.css";
import "../features/coach/coach.css";
import "../features/journey/journey.css";
import "../features/puzzles/puzzles.css";

/** Changes with the deal, and not with each move. */
const deal = computed(() => shown.value?.deal);

function Page() {
  const game = shown.value;
  const other = game ? null : instead.value;
  useLayoutEffect(nameThePage, [game?.deal, other]);
  if (game) return <PlayScreen game={game} />;
  if (!other || other.kind === "map") return <JourneyMap />;
  return (
    <div class="play" aria-busy={other.kind === "waiting" || undefined}>
      <div class="page notice" id="waiting">
        <h1 class="visually-hidden">{t("Khufu")}</h1>
        <p role="status">{other.text}</p>
        {other.kind === "trouble" && (
          <div class="row">
            <Button look="primary" label={t("Try again")} onClick={() => open()} />
            <LinkButton href="/" label={t("Play a game")} />
          </div>
        )}
      </div>
    </div>
  );
}

/** In the header: the choice of game, or the way out of a run or a puzzle. */
function Switcher() {
  const game = deal.value && shown.peek();
  if (!game) return null;
  const { run } = game;
  const { rules } = game.round;
  if (run || game.puzzle) {
    const href = !run
      ? "/"
      : !run.level
        ? `/play/${rules.game}`
        : typeof run.level === "number"
          ? "/journey"
          : `/daily?day=${run.level}`;
    return (
      <a class="button quiet game-button" id="way-out" href={href}>
        <Icon name="chevron-left" />
        <span>{titleOf(game)}</span>
      </a>
    );
  }
  return (
    <button
      type="button"
      class="button quiet game-button"
      aria-haspopup="dialog"
      title={t("Choose a game")}
      onClick={showGames}
    >
      <span>{rules.name}</span>
      <Icon name="chevron-down" />
    </button>
  );
}

/** A frame's header has no menu and no choice of game. It leads to the same deal on the site. */
function FrameHeader() {
  const game = deal.value && shown.peek();
  if (!game) return null;
  const lang = new URLSearchParams(location.search).has("lang") ? `&lang=${language}` : "";
  return (
    <>
      <span class="frame-title">{game.round.rules.name}</span>
      <IconButton icon="question" label={t("How to play")} onClick={showHowToPlay} />
      <LinkButton id="full-game" href={dealPath(game.round) + lang} label={t("Open in Khufu")} />
    </>
  );
}

/** At the head of the site's menu. A level or a run explains itself under its own More. */
function Menu() {
  const game = deal.value && shown.peek();
  return game && !game.run ? (
    <MenuItem icon="question" label={t("How to play")} onClick={showHowToPlay} />
  ) : null;
}

/** Brings what the server wrote around the page in line with what it shows now. */
function nameThePage() {
  const game = shown.peek();
  const isMap = !game && instead.peek().kind === "map";
  const section = location.pathname.split("/")[1].replace("daily", "today");
  if (isMap) document.title = t("The Journey · Khufu");
  else if (game && section) document.title = t("{page} · Khufu", { page: titleOf(game) });
  else if (game) document.title = t("Khufu: Pyramid and Pharaoh Solitaire");
  if (!isMap && document.body.matches(".text-page")) scrollTo(0, 0);
  set(document.body, "class", isMap ? "text-page" : "play-page");
  chapterInPlay.value = chapterOf(game?.run?.level);
  raiseToasts();
  for (const link of document.querySelectorAll("[data-link]"))
    set(link, "aria-current", link.getAttribute("data-link") === (section || "play") ? "page" : null);
  if (!game) return;
  // "Play with friends" opens a table with these.
  Object.assign(boot, { view: null, rules: game.round.rules });
  document.querySelector('[data-link="rules"]')?.setAttribute("href", `/rules/${game.round.rules.game}`);
}

const [main, switcher] = [find("#content", HTMLElement), find(".switcher", HTMLElement)];
markCoachedMoves();
openFirst().then(() => {
  tellTroubles();
  if (isEmbedded) return;
  startSaving();
  offerInstallInTime();
});
main.replaceChildren();
render(<Page />, main);
render(isEmbedded ? <FrameHeader /> : <Switcher />, switcher);
if (!isEmbedded) render(<Menu />, find("#menu > .menu-list", HTMLElement));
