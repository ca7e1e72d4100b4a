// The way from a game to the circle that compares it.

import { useEffect, useState } from "preact/hooks";
import { reasonOf, request } from "../../server/api";
import type { ListedCircle } from "./protocol";

/** Of the player's circles, the one whose page led here, or else the first. */
export function useCircle() {
  const [circle, setCircle] = useState<ListedCircle | undefined>(undefined);
  useEffect(() => {
    request("GET", "/api/circles").then(({ circles }: { circles: ListedCircle[] }) => {
      setCircle(circles.find((each) => document.referrer.endsWith(circlePath(each))) ?? circles[0]);
    }, reasonOf);
  }, []);
  return circle;
}

export const circlePath = ({ code }: ListedCircle) => `/circle/${code}`;
