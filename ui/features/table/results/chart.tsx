// Everyone's score over time. Each line is named at its end, so colour alone tells nothing, and the
// same figures stand in a table. Pointing at a moment shows the scores then.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../../components/buttons";
import { formatTime } from "../../../components/clock";
import { t } from "../../../i18n/messages";
import { nameOf } from "../people";

type Line = { name: string; colour: number; own: boolean; times: number[]; scores: number[] };

const MARGIN = { top: 12, bottom: 24, left: 26 };
const LABEL = { width: 104, height: 17 };
const TIME_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200, 3600].map((seconds) => seconds * 1000);
const SCORE_STEPS = [1, 2, 4, 7, 13];

const scoreAt = ({ times, scores }: Line, ms: number) =>
  scores[times.findLastIndex((time) => time <= ms)] ?? 0;

/** From 0 to at least `reach`, in the smallest of the steps that needs no more than `most` of them. */
function ticks(reach: number, steps: number[], most: number) {
  const step = steps.find((each) => reach / each <= most) ?? reach / most;
  return Array.from({ length: Math.ceil(reach / step) + 1 }, (_, index) => index * step);
}

/** Moves heights apart, in their order, until their labels fit. */
function spread(wanted: number[], lowest: number) {
  const placed = [...wanted];
  for (let i = 1; i < placed.length; i++) placed[i] = Math.max(placed[i], placed[i - 1] + LABEL.height);
  return placed.map((y, index) => Math.min(y, lowest - (placed.length - 1 - index) * LABEL.height));
}

/** @param props The best line comes first. */
export function Chart({ lines, goal }: { lines: Line[]; goal: number }) {
  const host = useRef<any>(null);
  const size = useSignal({ width: 0, height: 0 });
  const pointed = useSignal<number | null>(null);
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(([{ contentRect }]) => (size.value = contentRect));
    resizing.observe(host.current);
    return () => resizing.disconnect();
  }, []);

  const { width, height } = size.value;
  const [right, bottom] = [width - LABEL.width, height - MARGIN.bottom];
  const end = Math.max(1000, ...lines.map(({ times }) => times.at(-1) ?? 0));
  const times = ticks(end, TIME_STEPS, Math.max(3, Math.floor((right - MARGIN.left) / 56)));
  const finals = lines.map((line) => scoreAt(line, end));
  const levels = ticks(Math.min(goal, Math.max(4, ...finals)), SCORE_STEPS, 4);
  const x = (ms: number) => MARGIN.left + ((right - MARGIN.left) * ms) / end;
  const y = (score: number) => bottom - ((bottom - MARGIN.top) * score) / Math.max(...levels);
  const heights = spread(finals.map(y), height - LABEL.height / 2);

  const stroke = ({ own, colour, times, scores }: Line, index: number) => {
    const [last, level] = [x(times.at(-1) ?? 0), y(finals[index])];
    const rises = scores.map((score, move) =>
      score === (scores[move - 1] ?? 0) ? "" : `H${x(times[move])}V${y(score)}`,
    );
    const d = `M${x(0)} ${y(0)}${rises.join("")}H${last}`;
    return (
      <g class={own ? "chart-line is-own" : "chart-line"} data-colour={colour}>
        {own && <path class="chart-area" d={`${d}V${bottom}Z`} />}
        <path class="chart-rest" d={`M${last} ${level}H${right}L${right + 10} ${heights[index]}`} />
        <path d={d} />
        <circle cx={last} cy={level} r={3.5} />
      </g>
    );
  };
  const label = (line: Line, index: number) => (
    <span
      class="chart-label"
      data-colour={line.colour}
      aria-hidden="true"
      style={{ left: `${right + 13}px`, top: `${heights[index]}px` }}
    >
      <b>{scoreAt(line, pointed.value ?? end)}</b>
      {nameOf(line)}
    </span>
  );
  const point = ({ type, clientX }: PointerEvent) => {
    const share = (clientX - host.current.getBoundingClientRect().left - x(0)) / (right - x(0));
    pointed.value = type === "pointermove" && share >= 0 && share <= 1 ? share * end : null;
  };
  // Translators: one of the scores in "Scores over {time}, ending at: {scores}".
  const scores = lines.map(({ name }, index) => t("{name} {score}", { name, score: finals[index] }));
  const words = t("Scores over {time}, ending at: {scores}", { time: formatTime(end), scores });
  const passed = times.filter((ms) => ms <= end);
  const plot = (
    <svg
      width={width}
      height={height}
      role="img"
      aria-label={words}
      onPointerMove={point}
      onPointerLeave={point}
    >
      <g class="chart-grid">
        <path d={levels.map((score) => `M${MARGIN.left} ${y(score)}H${right}`).join("")} />
        {levels.map((score) => (
          <text x={MARGIN.left - 7} y={y(score) + 4} text-anchor="end">
            {score}
          </text>
        ))}
        {passed.map((ms) => (
          <text x={x(ms)} y={height - 5} text-anchor="middle">
            {formatTime(ms)}
          </text>
        ))}
      </g>
      {lines.map(stroke).reverse()}
      {pointed.value !== null && (
        <path class="chart-cursor" d={`M${x(pointed.value)} ${MARGIN.top}V${bottom}`} />
      )}
    </svg>
  );
  return (
    <figure class="chart">
      <figcaption class="eyebrow">{t("Score over time")}</figcaption>
      <div class="chart-plot" id="chart" ref={host}>
        {width > 0 && [plot, lines.map(label)]}
      </div>
      <Figures lines={lines} times={times.slice(1)} />
    </figure>
  );
}

const Figures = ({ lines, times }: { lines: Line[]; times: number[] }) => (
  <details class="disclosure">
    <summary>
      <small>{t("The same in figures")}</small>
      <Icon name="chevron-down" />
    </summary>
    {/* biome-ignore lint/a11y/useSemanticElements: it scrolls, and is no part of a form */}
    <div class="table-scroll" id="chart-figures" tabindex={0} role="group" aria-label={t("Scores by time")}>
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{t("Player")}</th>
            {times.map((ms) => (
              <th scope="col" class="number">
                {formatTime(ms)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr>
              <th scope="row">{nameOf(line)}</th>
              {times.map((ms) => (
                <td class="number">{scoreAt(line, ms)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  </details>
);
