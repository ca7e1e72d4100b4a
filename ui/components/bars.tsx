import "./bars.css";

type Props = {
  label: string;
  bars: { share: number; title: string; marked?: boolean; muted?: boolean }[];
  slots?: number;
  current?: number;
  onPick?: (index: number) => unknown;
};

/** A small bar chart. `label` says what it shows, and `slots` how many columns it has room for. */
export const BarChart = ({ label, bars, slots = 0, current, onPick }: Props) => (
  <div class="bars" role="img" aria-label={label} style={{ "--slots": Math.max(slots, bars.length) }}>
    {bars.map(({ share, title, marked, muted }, at) => (
      // biome-ignore lint/a11y: a short cut for pointers, to what the controls beside the chart also reach.
      <span
        title={title}
        class={`${marked ? "is-marked" : muted ? "is-muted" : ""} ${at === current ? "is-current" : ""}`}
        style={{ "--share": share }}
        onClick={onPick && (() => onPick(at))}
      />
    ))}
  </div>
);
