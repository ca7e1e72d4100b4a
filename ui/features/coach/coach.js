// Hints, "Can I win?", its live light, and the lead to a win. docs/coach.md has the requests.
// Whatever is shown belongs to one position, and goes as soon as the board has had another command.

import "./coach.css";
import { withSuits } from "../../components/cards/names.js";
import { openDialog } from "../../components/dialog.js";
import { moveInWords } from "../../components/game/replay.js";
import { onPreferences, preferences } from "../../device/preferences.js";
import { awaitsCard, placesOf } from "../../engine/position.js";
import { t, tn } from "../../i18n/messages.js";
import { askSolver, reasonOf, WARMING_UP } from "./ask.js";
import { Light } from "./light.js";
import { Panel } from "./panel.js";
import { verdictInWords } from "./verdicts.js";

/** @import { Board } from "../../board/board.js" */
/** @import { SoloGame } from "../../play/game.js" */
/** @import { Outlook } from "./verdicts.js" */

const TITLES = { hint: t("Hint"), outlook: t("Peeking at the unseen cards"), lead: t("The way to win") };
/** The light waits out a run of quick moves. */
const LIGHT_DELAY_MS = 250;

export class Coach {
  #game;
  #board;
  #panel;
  #light = new Light();
  /** @type {keyof typeof TITLES | null} */
  #mode = null;
  /** Grows whenever the panel's last question stops mattering. */
  #turn = 0;
  #deals = 0;
  #position = "";
  /** While leading, a whole won game from the deal's start. @type {string[]} */
  #line = [];
  #lightTimer = 0;
  #lightOn = preferences.live_verdict;

  /** @param {SoloGame} game @param {Board} board @param {(shown: boolean) => void} onToggle */
  constructor(game, board, onToggle) {
    this.#panel = new Panel(() => this.#close(), onToggle);
    this.#game = game;
    this.#board = board;
    game.on("deal", () => {
      this.#deals++;
      this.#close();
      this.#light.show(null);
    });
    game.on("change", () => this.#follow());
    onPreferences(({ live_verdict }) => {
      if (live_verdict === this.#lightOn) return;
      this.#lightOn = live_verdict;
      this.#refreshLight();
    });
    this.#follow();
  }

  async hint() {
    const answer = await this.#consult("hint", "hint", {});
    if (answer) this.#say(withSuits(answer.reason), { move: answer.move });
  }

  async outlook() {
    const answer = await this.#consult("outlook", "outlook", {});
    if (answer) this.#showVerdict(answer);
  }

  async #lead() {
    if (this.#game.endedByChoice) this.#game.rewindTo(this.#game.board.moves);
    this.#line = [];
    const answer = await this.#consult("lead", "outlook", { moves: true });
    if (!answer) return;
    if (answer.state !== "winnable") return this.#showVerdict(answer);
    this.#line = [...(this.#game.board.history ?? []), ...answer.moves];
    this.#showStep();
  }

  #follow() {
    const { board } = this.#game;
    const moved = this.#position !== `${this.#deals} ${board.last}`;
    this.#position = `${this.#deals} ${board.last}`;
    if (moved) this.#refreshLight();
    if (this.#mode !== "lead" || board.state === "won" || this.#game.endedByChoice) {
      if (moved) this.#close();
    } else if (this.#line.length && board.history?.every((move, index) => move === this.#line[index])) {
      this.#showStep();
    } else if (moved) this.#lead();
  }

  #showStep() {
    const { board, position, client } = this.#game;
    const move = this.#line[board.moves];
    // The step may need the card that the last draw is still fetching.
    if (awaitsCard(position)) return this.#board.mark("hint", []);
    const left = this.#line.length - board.moves;
    this.#say(moveInWords(position, move), {
      move,
      title: tn("The way to win · {count} move", "The way to win · {count} moves", left),
      action: { label: t("Play it"), run: () => client.move(this.#line[this.#game.board.moves]) },
    });
  }

  /** @param {Outlook} outlook */
  #showVerdict(outlook) {
    const { state, undo } = outlook;
    const rewind = () => {
      this.#game.rewindTo(this.#game.board.moves - (undo ?? 0));
      this.outlook();
    };
    const action = {
      winnable: { label: t("Show me how"), run: () => this.#lead() },
      no_longer_winnable: undo
        ? { label: tn("Rewind {count} move", "Rewind {count} moves", undo), run: rewind }
        : undefined,
      never_winnable: { label: t("Winnable deals"), run: () => openDialog("deal-choice") },
      unknown: undefined,
    }[state];
    this.#mode = "outlook";
    this.#say(verdictInWords(outlook), { action, offerLight: true });
  }

  /**
   * @param {(Node | string)[]} words
   * @param {{move?: string | null, title?: string} & import("./panel.js").Offers} [more]
   */
  #say(words, { move, title = TITLES[this.#mode ?? "hint"], ...offers } = {}) {
    this.#board.mark("hint", move ? placesOf(this.#game.position, move) : []);
    const spoken = this.#panel.show(title, words, offers);
    if (spoken) this.#board.announce(spoken);
  }

  #close() {
    const hadFocus = this.#panel.hasFocus;
    this.#turn++;
    this.#mode = null;
    this.#board.mark("hint", []);
    this.#panel.hide();
    if (hadFocus) this.#board.focus();
  }

  /** Asks on the panel's behalf. @param {keyof typeof TITLES} mode @param {string} route @param {object} body */
  async #consult(mode, route, body) {
    const turn = ++this.#turn;
    const wanted = () => turn === this.#turn;
    this.#mode = mode;
    this.#board.mark("hint", []);
    this.#panel.wait(TITLES[mode]);
    try {
      return await this.#ask(route, body, wanted, () => this.#say([WARMING_UP]));
    } catch (error) {
      const reason = reasonOf(error);
      if (wanted()) this.#say([reason]);
      return null;
    }
  }

  #refreshLight() {
    const { round, board } = this.#game;
    clearTimeout(this.#lightTimer);
    // Asking would count as help in a game that the player never meant to play.
    const onlyLookedAt = this.#game.onlyLookedAt && !this.#mode;
    if (!this.#lightOn || round.ranked || board.state === "won" || onlyLookedAt)
      return this.#light.show(null);
    this.#light.dim();
    this.#lightTimer = setTimeout(async () => {
      const position = this.#position;
      const wanted = () => this.#lightOn && position === this.#position;
      const answer = await this.#ask("outlook", {}, wanted).catch((error) => reasonOf(error) && null);
      const news = wanted() && this.#light.show(answer?.state ?? "unknown");
      if (news) this.#board.announce(news);
    }, LIGHT_DELAY_MS);
  }

  /**
   * Null if the board has changed since.
   * @param {string} route @param {object} body @param {() => boolean} stillWanted @param {() => void} [onWait]
   */
  async #ask(route, body, stillWanted, onWait) {
    const position = this.#position;
    const wanted = () => position === this.#position && stillWanted();
    await this.#game.stored();
    const url = `/api/games/${this.#game.code}/${route}`;
    const answer = await askSolver(url, body, { wanted, onWait });
    if (answer) this.#game.noteHelp();
    return answer?.last === this.#game.board.last ? answer : null;
  }
}
