// A screenshot as the way in: it is chosen, pasted, dropped or shared, read by the server, and shown beside the tiles.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, IconButton } from "../../../components/buttons";
import { FieldError } from "../../../components/fields";
import { t, tn } from "../../../i18n/messages";
import { ApiError, askSolver, reasonOf, WARMING_UP } from "../../../server/api";
import { nameOfGame } from "../choices";
import { draft } from "../editing";
import { type Picture, takePicture } from "../solving";
import { shrunk } from "./shrinking";

/** Of the pane's width. Ranks must stay legible, even if the cards do not all fit its height. */
const LEAST_FILL = 0.68;
const MOST_ZOOM = 4;

/** What the player is waiting for. */
const progress = signal("");
const refusal = signal("");
const isDraggedOver = signal(false);

let latest: Blob | null = null;

async function read(file: Blob) {
  latest = file;
  const wanted = () => latest === file;
  progress.value = t("Reading the picture…");
  refusal.value = "";
  const onWait = () => {
    progress.value = WARMING_UP;
  };
  try {
    const { sent, url } = await shrunk(file);
    const found = await askSolver("/api/solver/picture", sent, { wanted, onWait });
    if (found) takePicture(url, found);
  } catch (error) {
    const isOffline = error instanceof ApiError && error.code === "offline";
    const reason = isOffline
      ? t("Reading a picture needs the server, which can’t be reached. Check your connection and try again.")
      : reasonOf(error);
    if (wanted()) refusal.value = reason;
  } finally {
    if (wanted()) progress.value = "";
  }
}

/** A picture that is still on its way must not replace what the player types meanwhile. */
export function stopReading() {
  latest = null;
  progress.value = "";
}

/** Takes a picture that is pasted or dropped anywhere on the page, or that another app has shared. */
export function receivePictures() {
  const hasFile = (event: DragEvent) => Boolean(event.dataTransfer?.types.includes("Files"));
  document.addEventListener("paste", (event) => {
    const [file] = event.clipboardData?.files ?? [];
    // Cells that are copied from a spreadsheet come as a picture too, but their text is what is meant.
    const isText =
      event.clipboardData?.getData("text/plain") && (event.target as Element).matches("textarea");
    if (!file || isText) return;
    event.preventDefault();
    read(file);
  });
  document.addEventListener("dragover", (event) => {
    isDraggedOver.value = hasFile(event);
    if (hasFile(event)) event.preventDefault();
  });
  document.addEventListener("dragleave", () => {
    isDraggedOver.value = false;
  });
  document.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    isDraggedOver.value = false;
    if (!file) return;
    event.preventDefault();
    read(file);
  });
  if (new URLSearchParams(location.search).has("shared")) collectShared();
}

/** The service worker holds a shared picture in its memory, and hands it over once. */
function collectShared() {
  history.replaceState(null, "", location.pathname);
  const take = (file: Blob | null) => {
    if (file) read(file);
    else refusal.value = t("The shared picture did not arrive. Choose it here instead.");
  };
  const worker = navigator.serviceWorker?.controller;
  if (!worker) return take(null);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => take(data);
  worker.postMessage("shared", [port2]);
}

export function PictureField() {
  const input = useRef<HTMLInputElement | null>(null);
  const root = useRef<HTMLDivElement | null>(null);
  const news = progress.value || refusal.value;
  useLayoutEffect(() => {
    if (news) root.current?.scrollIntoView({ block: "nearest" });
  }, [news]);
  const choose = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    const [file] = field.files ?? [];
    if (file) read(file);
    // Or the same file could not be chosen again.
    field.value = "";
  };
  return (
    <div class={isDraggedOver.value ? "picture-field is-dragged-over" : "picture-field"} ref={root}>
      <Button
        look="primary"
        icon="picture"
        id="choose-picture"
        aria-describedby="picture-note"
        label={t("Choose a screenshot")}
        onClick={() => input.current?.click()}
      />
      <input type="file" accept="image/*" hidden ref={input} onChange={choose} />
      <p class="picture-progress guide-waiting" role="status">
        {progress.value}
      </p>
      <p id="picture-note" class="muted">
        {t("Or paste or drop one here. It is read on the server, and never kept.")}
      </p>
      <FieldError id="picture-problem" reason={refusal.value} />
    </div>
  );
}

/** Scales and scrolls a picture so that its cards fill its pane. The rest of it is a scroll away. */
function showPart(image: HTMLImageElement, [left, top, right, bottom]: number[], zoom: number, fill: number) {
  const pane = image.parentElement as HTMLElement;
  if (!image.naturalWidth || !pane.offsetWidth) return;
  const shape = image.naturalHeight / image.naturalWidth;
  const byWidth = pane.offsetWidth / (right - left);
  const byHeight = pane.offsetHeight / (bottom - top) / shape;
  const fitting = Math.min(byWidth, Math.max(byHeight, fill * byWidth), MOST_ZOOM * pane.offsetWidth);
  const width = Math.floor(zoom * fitting);
  const height = width * shape;
  image.style.width = `${width}px`;
  pane.scrollLeft = (width * (left + right) - pane.clientWidth) / 2;
  pane.scrollTop = Math.min(height * top, (height * (top + bottom) - pane.clientHeight) / 2);
}

/** Takes the place of the editor's heading. */
export function PictureRead({ picture }: { picture: Picture }) {
  const { cursor, layout } = draft.value;
  const doubts = draft.value.doubts.length;
  // The piles can lie on any side of the pyramid, so all the cards are shown while one of theirs is checked.
  const fill = !cursor.pile && layout[cursor.index]?.area === "pyramid" ? LEAST_FILL : 0;
  const image = useRef<HTMLImageElement | null>(null);
  const [enlarged, setEnlarged] = useState(false);
  const focus = () => image.current && showPart(image.current, picture.frame, enlarged ? 2 : 1, fill);
  useLayoutEffect(() => {
    // The pane's width changes when the phone turns, and when the editor comes back after an answer.
    const observer = new ResizeObserver(() => requestAnimationFrame(focus));
    observer.observe(image.current?.parentElement as HTMLElement);
    return () => observer.disconnect();
  }, [picture, enlarged, fill]);
  return (
    <>
      <header>
        <h2 id="editor-title">{t("Check the cards")}</h2>
        <p class="muted" id="picture-read">
          {t("This looks like {game}.", { game: nameOfGame(picture.game) })}{" "}
          {doubts > 0 &&
            tn("{count} marked card may be misread.", "{count} marked cards may be misread.", doubts)}
        </p>
      </header>
      <div class="picture">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keys. */}
        <section class="picture-pane" dir="ltr" tabIndex={0} aria-label={t("Your screenshot")}>
          <img src={picture.url} alt={t("Your screenshot")} ref={image} onLoad={focus} />
        </section>
        <IconButton
          icon="search"
          look="small"
          label={t("Enlarge the picture")}
          aria-pressed={enlarged}
          onClick={() => setEnlarged(!enlarged)}
        />
      </div>
    </>
  );
}
