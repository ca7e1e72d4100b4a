// How a person is shown.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../components/buttons";
import type { Member } from "../../server/protocol";
import "./people.css";

const SHORT_NAME = 10;
const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** The second Sam is `Sam (2)`. */
const splitNumber = (name: string) => name.split(/( \(\d+\))$/);

/** An emoji or an accented letter counts as one. */
const letters = (text: string) =>
  segmenter ? Array.from(segmenter.segment(text), (each) => each.segment) : [...text];

/** A name that cannot turn the text around it backwards. */
export function nameOf({ name }: { name: string }) {
  const [own, number] = splitNumber(name);
  // Apart, so that a narrow box can shorten the name and keep the one part that tells namesakes apart.
  return <bdi class={number ? "name namesake" : "name"}>{number ? [<span>{own}</span>, number] : name}</bdi>;
}

/** For a sentence with little room. The number of a namesake is kept. */
export function shortName({ name }: { name: string }) {
  const [own, number = ""] = splitNumber(name);
  const all = letters(own);
  const start = all.slice(0, SHORT_NAME - 1).join("");
  return all.length > SHORT_NAME ? `${start.trim()}…${number}` : name;
}

export const botIcon = ({ bot }: Member) => bot && <Icon name={bot === "recording" ? "play" : "bot"} />;

/** A disc in the member's colour. */
export const avatar = (member: Member) => (
  <span class="avatar" data-colour={member.colour} aria-hidden="true">
    {botIcon(member) || letters(member.name)[0]?.toLocaleUpperCase()}
  </span>
);

/** The ref of a list of people. The focus stays on a button whose row moves, and in the list if its row goes. */
export function useKeptFocus() {
  const list = useRef<any>(null);
  const focused = list.current?.querySelector(":focus") as HTMLElement | null;
  useLayoutEffect(() => {
    if (!focused || focused === document.activeElement) return;
    const heir = focused.isConnected ? focused : [...list.current.querySelectorAll("button")].at(-1);
    heir?.focus({ preventScroll: true });
  });
  return list;
}
