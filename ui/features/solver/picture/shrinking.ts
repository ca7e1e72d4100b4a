// Makes a picture small enough to send, and keeps small print legible.

import { t } from "../../../i18n/messages";
import { ApiError } from "../../../server/api";
import { boot } from "../../../server/boot";

/** A file up to this size goes as it is, since saving it again could only blur it. */
const SMALL_BYTES = 1_500_000;
/** A 4K screen. No screenshot up to that size loses a pixel, so a rank that is 10 pixels high stays so. */
const MOST_PIXELS = Math.min(3840 * 2160, boot.picture.pixels);
/** More than these could hang the tab that opens them. */
const OPENED = { bytes: 50_000_000, pixels: 120_000_000 };
const SENT_AS_IS = ["image/png", "image/jpeg"];

/** Gives what to send, and an address at which to show it. Throws `ApiError` if it is too large. */
export async function shrunk(file: Blob): Promise<{ sent: Blob; url: string }> {
  if (file.size > OPENED.bytes) throw tooLarge();
  const url = await urlOf(file);
  const image = await opened(url);
  const pixels = image ? image.naturalWidth * image.naturalHeight : 0;
  if (pixels > OPENED.pixels) throw tooLarge();
  const isSmall = file.size <= SMALL_BYTES && pixels <= MOST_PIXELS && SENT_AS_IS.includes(file.type);
  // Of a file that the browser cannot open, the server says what is wrong with it.
  const sent =
    (image && pixels && !isSmall && (await redrawn(image, Math.sqrt(MOST_PIXELS / pixels)))) || file;
  if (sent.size > boot.picture.bytes) throw tooLarge();
  return { sent, url: sent === file ? url : await urlOf(sent) };
}

const tooLarge = () => new ApiError("too_large", t("That file is too large. Use a screenshot of the game."));

/** The page's security policy allows `data:` for pictures, and not `blob:`. */
function urlOf(file: Blob) {
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new ApiError("malformed", t("That file could not be opened.")));
    reader.readAsDataURL(file);
  });
}

/** Loading tells a picture's size, and decodes nothing yet. */
function opened(url: string) {
  return new Promise<HTMLImageElement | null>((resolve) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = url;
  });
}

function redrawn(image: HTMLImageElement, scale: number) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.floor(image.naturalWidth * Math.min(1, scale)));
  canvas.height = Math.max(1, Math.floor(image.naturalHeight * Math.min(1, scale)));
  const context = canvas.getContext("2d");
  if (!context) return null;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.92));
}
