// The charts. Each is a table too, so that it can be read without being seen.

import type { VNode } from "preact";
import { locale, t } from "../../../services/words.ts";
import { fairBand, type Share, type Verdict, verdictOn } from "./verdicts.ts";

export interface Bar {
  label: string;
  /** Either may be missing, for what a pack adds or removes. */
  own: Share | undefined;
  stock: Share | undefined;
  /** The share that would be fair, if there is one. */
  even?: number;
  note?: string | false;
}

export const inPercent = (share = 0): string => share.toLocaleString(locale, { style: "percent" });
const spanOf = ({ interval: [low, high] }: Share): string =>
  t("workshop.fair.span", { low: inPercent(low), high: inPercent(high) });

/** Against an even share, or else against the stock content. */
export function verdictOf({ own, stock, even }: Bar): Verdict | undefined {
  const reference = even === undefined ? stock?.interval : fairBand(even);
  if (!own || reference) return own && reference && verdictOn(own, reference);
  return verdictOn(own, own.interval) === "unknown" ? "unknown" : undefined;
}

function Mark({ share, kind }: { share: Share; kind: string }): VNode {
  const [low = 0, high = 1] = share.interval;
  return (
    <div class={`mark ${kind}`}>
      <i style={{ left: `${100 * low}%`, width: `${100 * (high - low)}%` }} />
      <b style={{ left: `${100 * share.value}%` }} />
    </div>
  );
}

function Row({ bar, hasStock }: { bar: Bar; hasStock: boolean }): VNode {
  const { label, own, stock, even, note } = bar;
  const verdict = verdictOf(bar);
  const figure = (share: Share | undefined): VNode => (
    <td class="figure">
      {share ? (
        <>
          {inPercent(share.value)} <small>{spanOf(share)}</small>
        </>
      ) : (
        "–"
      )}
    </td>
  );
  return (
    <tr>
      <th scope="row">
        <bdi>{label}</bdi> {note && <small>{note}</small>}
      </th>
      <td class="plot">
        <div class="track">
          {even !== undefined && <span style={{ left: `${100 * even}%` }} />}
          {own && <Mark share={own} kind="own" />}
          {stock && <Mark share={stock} kind="stock" />}
        </div>
      </td>
      {figure(own)}
      {hasStock && figure(stock)}
      <td class={`verdict ${verdict}`}>
        {verdict && t(`workshop.fair.${even === undefined ? "rate" : "edge"}.${verdict}`)}
      </td>
    </tr>
  );
}

export function Bars({
  title,
  bars,
  hasStock,
}: {
  title: string;
  bars: Bar[];
  hasStock: boolean;
}): VNode | null {
  if (bars.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <table class={hasStock ? "bars compared" : "bars"} aria-label={title}>
        <thead>
          <tr>
            <td />
            <td class="plot">
              <div class="scale">
                {[0, 0.5, 1].map((share) => (
                  <span key={share}>{inPercent(share)}</span>
                ))}
              </div>
            </td>
            <th scope="col" class="own">
              {t(hasStock ? "workshop.fair.own" : "workshop.fair.stock")}
            </th>
            {hasStock && (
              <th scope="col" class="stock">
                {t("workshop.fair.stock")}
              </th>
            )}
            <td />
          </tr>
        </thead>
        <tbody>
          {bars.map((bar) => (
            <Row key={bar.label} bar={bar} hasStock={hasStock} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** `cellOf` gives the score of the first against the second. */
export function Matrix({
  title,
  names,
  cellOf,
}: {
  title: string;
  names: string[];
  cellOf(one: number, other: number): Bar;
}): VNode {
  const cell = (bar: Bar): VNode => (
    <td class={verdictOf(bar) ?? "none"}>
      {bar.own && (
        <>
          {inPercent(bar.own.value)} <small>{spanOf(bar.own)}</small>
        </>
      )}
      {bar.stock && <small>{t("workshop.fair.was", { share: inPercent(bar.stock.value) })}</small>}
    </td>
  );
  return (
    <section>
      <h2>{title}</h2>
      <small>{t("workshop.fair.pairs.about")}</small>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it. */}
      <div class="matrix" tabIndex={0}>
        <table aria-label={title}>
          <thead>
            <tr>
              <td />
              {names.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {names.map((name, one) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                {names.map((_, other) => cell(cellOf(one, other)))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
